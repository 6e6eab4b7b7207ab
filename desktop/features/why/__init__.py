"""Why a move ends as it does: its picture beside the best move's, worked out in steps or played out."""
