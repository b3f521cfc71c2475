"""Charts as plain values, and the painter that draws them on screen and on paper. No widgets."""
