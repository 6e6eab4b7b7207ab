"""Opening, saving, exporting and autosaving."""
