"""Saving, opening, migrating and reloading the user's work."""
