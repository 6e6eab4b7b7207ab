"""Testing another program against Floe: what to try, running it, shrinking a failure and guessing its cause."""
