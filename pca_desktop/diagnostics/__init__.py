"""Questions asked of an Analysis. Arrays over rows are indexed by source row, NaN where there is none."""
