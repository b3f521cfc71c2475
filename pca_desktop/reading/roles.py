from pca_desktop.table.roles import likeliest_group

__all__ = ["likeliest_group"]
