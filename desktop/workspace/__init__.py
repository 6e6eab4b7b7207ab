"""What a feature is, and what it is handed to work with."""
