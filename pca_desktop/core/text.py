"""Text on one line, and numbers sensibly rounded."""

import math


def one_line(text: str, longest: int = 200) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else text[: longest - 1] + "…"


def number(value: float, decimals: int = 3) -> str:
    """With a fixed number of decimals, unless the value is too large for that to be readable."""
    if math.isnan(value):
        return ""
    text = f"{value:z.{decimals}f}" if abs(value) < 1e9 and decimals <= 8 else f"{value:.3e}"
    return text.replace("-", "−")


def decimals_for(size: float) -> int:
    """How many decimals show three or four digits of a column whose values are around `size`."""
    if 0.1 <= size < 10:
        return 3
    return max(3 - math.floor(math.log10(size)), 0) if 0 < size < math.inf else 3
