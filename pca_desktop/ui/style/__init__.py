"""The Style panel: how one plot looks. Every control edits the Look, so it is live, saved and undoable."""
