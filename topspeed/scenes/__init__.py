"""One scene a file, as logic alone. flow.py has the table of what follows what."""
