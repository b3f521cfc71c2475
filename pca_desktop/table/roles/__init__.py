"""What each column is for by default: a feature, a group to colour by, the row label, or nothing."""

from pca_desktop.table.roles.guessing import with_roles, with_roles_revised
from pca_desktop.table.roles.labels import likeliest_group
from pca_desktop.table.roles.leaving_out import columns_left_out, is_quantity
from pca_desktop.table.roles.panels import Panel, find_panel
from pca_desktop.table.roles.surveys import likely_weight

__all__ = [
    "Panel",
    "columns_left_out",
    "find_panel",
    "is_quantity",
    "likeliest_group",
    "likely_weight",
    "with_roles",
    "with_roles_revised",
]
