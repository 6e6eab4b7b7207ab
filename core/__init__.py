"""Floe's engine, files and command line. Internal: programs use the command line."""

VERSION = "2.0.0"
