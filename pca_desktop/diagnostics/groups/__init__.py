"""Whether groups of rows differ, and in what."""
