"""The player of baked pages and clips, and the race's own copies. It lays nothing out."""
