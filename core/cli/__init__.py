"""The command line: Floe's interface for programs (docs/command-line.md)."""
