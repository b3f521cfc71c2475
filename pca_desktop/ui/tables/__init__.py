"""Item models and views that stay quick on a million rows."""
