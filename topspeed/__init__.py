"""Top Speed: Reinhard Staupe's speed card game as a CircuitPython device."""

__version__ = "1.2.0"
