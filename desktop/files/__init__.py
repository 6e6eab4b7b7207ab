"""Opening, saving and autosaving, with the questions that they put to the user."""
