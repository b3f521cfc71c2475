"""The analysis itself, in numpy alone: a Table and a Recipe give an Analysis."""
