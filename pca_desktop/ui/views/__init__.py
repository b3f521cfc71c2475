"""The views that only some tables need: spectra, and the scores in 3-D and in pairs."""
