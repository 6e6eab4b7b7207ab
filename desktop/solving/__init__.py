"""The solver's thread, and what is asked of it."""
