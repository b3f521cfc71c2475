"""Result tables, and the sentences that describe an analysis."""
