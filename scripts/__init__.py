"""Tools for building and measuring Floe. They are not installed with it."""
