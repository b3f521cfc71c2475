"""Choosing what the report holds."""
