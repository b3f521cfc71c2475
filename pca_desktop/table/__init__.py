"""The Table, the edits that reshape it, and what its cells mean."""
