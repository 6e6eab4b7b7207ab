"""The solver's threads, and what is asked of them."""
