"""Segments: groups of rows that are found by clustering the scores of the kept components."""
