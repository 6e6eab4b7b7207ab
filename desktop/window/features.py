"""The table of features. To add one, list it here. To remove one, delete its folder and its entry."""

from desktop.features.editor.feature import EditorFeature
from desktop.features.export.feature import ExportFeature
from desktop.features.help.feature import HelpFeature
from desktop.features.lessons.feature import LessonsFeature
from desktop.features.play.activity import Play
from desktop.features.play.feature import PlayFeature
from desktop.features.progress.feature import ProgressFeature
from desktop.features.puzzles.feature import PuzzlesFeature
from desktop.features.review.feature import ReviewFeature
from desktop.features.why.feature import WhyFeature
from desktop.features.worksheets.feature import WorksheetsFeature
from desktop.workspace.feature import Feature

# This activity lies under all others, so `play` is the one feature that the window cannot do without.
OWN_GAME = Play

# Where several features have commands in one section of a menu, they come in this order.
FEATURES: list[type[Feature]] = [
    PlayFeature,
    ProgressFeature,
    EditorFeature,
    ExportFeature,
    ReviewFeature,
    LessonsFeature,
    WhyFeature,
    PuzzlesFeature,
    WorksheetsFeature,
    HelpFeature,
]
