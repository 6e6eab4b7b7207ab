"""A folder for each feature. No feature imports another; each starts at its `feature.py`."""
