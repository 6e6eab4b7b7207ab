"""What a board needs when it is one row: scrolling, zoom and the overview."""
