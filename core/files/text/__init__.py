"""Rows of numbers from text in any layout. `rows.Text` is the way in."""
