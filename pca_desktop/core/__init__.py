"""Messages, progress and parallel blocks: what every layer needs, with no PCA in it."""
