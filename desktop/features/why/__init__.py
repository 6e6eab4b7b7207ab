"""Why one move is better than another: the best line, and two endings side by side."""
