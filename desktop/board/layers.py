"""The z value of each kind of sprite. A sprite with a higher value is drawn in front."""

BACKGROUND = 0
SINKING = 1
ON_SHORE = 1
CELL = 2
LEGAL_RING = 3
RING = 4
CELL_NAME = 5
RUNNER_UP_ARROW = 5
PIECE = 6
ARROW = 7
FISH_COUNT = 8
TAG = 9
ARROWHEAD = 10
NUMBERED_ARROW = 10
THIN_NUMBERED_ARROW = 11
BADGE = 12
FLYING = 20
WALKING = 21
DRAGGED = 30  # The stage leaves this one to the view, which shows it over the whole window.
