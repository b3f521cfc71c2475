"""The panels around the plots: item models and their views."""
