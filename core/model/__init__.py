"""What every game is made of: deals, positions, records and documents."""
