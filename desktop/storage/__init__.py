"""What Floe keeps in its own folders: settings, autosaves and finished games. There are no widgets here."""
