"""Which values an axis labels, and how they are written."""

import math

from pca_desktop.plotting.chart import Axis

Tick = tuple[float, str]


def tick_text(value: float, spacing: float) -> str:
    """Just enough digits to tell neighbouring ticks apart, however large their offset."""
    if abs(value) < spacing / 2:
        return "0"
    last_digit, first_digit = (
        math.floor(math.log10(spacing) + 1e-9),
        math.floor(math.log10(abs(value)) + 1e-9),
    )
    if -6 < last_digit < 6:
        text = f"{value:.{max(-last_digit, 0)}f}"
    else:
        digits, exponent = f"{value:.{max(first_digit - last_digit, 0)}e}".split("e")
        text = f"{digits}e{int(exponent)}"
    return text.replace("-", "−")


def short_number(value: float) -> str:
    """To three digits, for a legend."""
    return (f"{value:.0f}" if 1000 <= abs(value) < 1e7 else f"{value:.3g}").replace("-", "−")


def number_ticks(
    axis: Axis, low: float, high: float, length: float, letter: float, upright: bool
) -> list[Tick]:
    """Round values between these ends, which are `length` pixels apart, for text `letter` pixels high."""
    low, high = sorted((low * axis.factor, high * axis.factor))
    digits = len(tick_text(max(abs(low), abs(high)), (high - low) / 5)) + (low < 0)
    letters = 2.4 if upright else 1 + 0.6 * digits
    room = max(letters * letter, length / (20 if axis.whole else 10))
    least = (high - low) * min(room / length, 0.5)
    power = 10.0 ** math.floor(math.log10(least))
    spacing = max(next(power * step for step in (1, 2, 5, 10) if power * step >= least), axis.whole)
    steps = range(math.ceil(low / spacing), math.floor(high / spacing) + 1)
    return [(step * spacing / axis.factor, tick_text(step * spacing, spacing)) for step in steps]


def few_ticks(low: float, high: float, most: int) -> list[Tick]:
    """For a short scale, which needs three numbers even if their step is less round."""
    power = 10.0 ** math.floor(math.log10((high - low) / (most + 1)))
    for steps in ((1, 2, 5, 10, 20), (1, 2, 3, 4, 5, 10, 20)):
        for spacing in (power * step for step in steps):
            multiples = range(math.ceil(low / spacing), math.floor(high / spacing) + 1)
            if len(multiples) <= most:
                break
        if len(multiples) >= 3:
            break
    return [(each * spacing, tick_text(each * spacing, spacing)) for each in multiples]


def pitch(axis: Axis, low: float, high: float, length: float) -> float:
    """The pixels from one of the axis's own ticks to the next."""
    if not axis.ticks or len(axis.ticks) < 2:
        return length
    return abs(axis.ticks[1][0] - axis.ticks[0][0]) * length / (high - low)


def own_ticks(axis: Axis, low: float, high: float, length: float, room: float) -> list[Tick]:
    """The axis's own ticks in view, thinned until each has `room` pixels."""
    stride = math.ceil(room / pitch(axis, low, high, length)) or 1
    return [(value, text) for value, text in (axis.ticks or ())[::stride] if low <= value <= high]
