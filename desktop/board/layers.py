"""The z value of each kind of sprite. A sprite with a higher value is drawn in front."""

BACKGROUND = 0
CELL = 1
RING = 2
CELL_NAME = 4
RUNNER_UP_ARROW = 4
PIECE = 5
ARROW = 6
FISH_COUNT = 7
TAG = 8
ARROWHEAD = 9
NUMBERED_ARROW = 9
THIN_NUMBERED_ARROW = 10
BADGE = 11
FLYING = 20
DRAGGED = 30
