"""What every game is made of: its parts, and deals, positions, records and documents."""
