"""The reader of text in any layout, the .floe format, and safe writes. Start at `reader.read`."""
