"""The one tour of every screen. It is walked on the simulated board, and replayed on others."""
