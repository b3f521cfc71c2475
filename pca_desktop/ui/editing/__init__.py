"""What was decided about the table, and the user's own edits of it."""
