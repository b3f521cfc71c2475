"""The Groups tab: whether the groups differ, in what, and which segments the rows fall into."""
