"""The main window, and what puts its parts together."""
