"""Floe's engine, files and command line. Internal: programs use the command line."""

VERSION = "1.1.0"
