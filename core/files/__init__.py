"""Reading text in any layout, the .floe format, and safe writes. `reader.read` is the way in."""
