"""From the command to a window on the screen."""
