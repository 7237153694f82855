"""From power-on to the loop that steps a scene, and what follows an error."""
