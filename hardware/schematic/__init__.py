"""The circuit as a maker reads it. It is drawn apart from the board, and tested against it."""
