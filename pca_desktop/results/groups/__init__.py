"""The tables and sentences on groups, segments and scales, which the window and the exports share."""
