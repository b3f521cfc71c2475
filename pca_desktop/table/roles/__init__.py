"""What each column is for by default: a feature, a group to colour by, the row label, or nothing."""

from pca_desktop.table.roles.guessing import with_roles
from pca_desktop.table.roles.labels import likeliest_group

__all__ = ["likeliest_group", "with_roles"]
