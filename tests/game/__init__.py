"""What outlasts a round, with no screen."""
