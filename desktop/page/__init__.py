"""One game's page: its board and panels, their layout, and what a screen reader is told."""
