"""Floe's window. Internal: programs use the command line."""
