"""What the user has open and is doing with it. There are no widgets here."""
