"""The theme, small widgets and drawing helpers."""
