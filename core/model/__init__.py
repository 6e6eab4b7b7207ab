"""What every game is made of: its parts, and its deals, positions, records and documents."""
