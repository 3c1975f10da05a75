"""The parts of the race between generated parsers."""
