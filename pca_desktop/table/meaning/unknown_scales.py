"""Ratings in words that we do not know, whose order the answers themselves may show.

People who choose neighbouring steps for one item do so for the next, so the right order makes the items
correlate most. Which end is the high one, only the words can tell.
"""

import re
from collections import defaultdict
from itertools import permutations

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.table.edit import Question, TableEdit
from pca_desktop.table.meaning import scales
from pca_desktop.table.meaning.scoring import Scale, ScoreWords
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.table import Column, ColumnKind, Role, Table

FEWEST_ITEMS, ITEMS_JUDGED = 5, 25
FEWEST_ROWS = 30
STEPS = range(4, 8)
# Of the best order over the next. On public surveys whose order is known, wrong ones led by up to 8%.
CLEAR_LEAD = 1.1
_PERIOD = re.compile(r"day|week|month|year|hour|[天周月年]|小时", re.IGNORECASE)
_NONE = re.compile(r"never|none|not at all|从不|从未|没有|无", re.IGNORECASE)


def decide_unknown_scale(table: Table) -> list[TableEdit]:
    """For the largest battery that is still in words: scored if its order is clear, and asked about."""
    columns, answers = _largest_battery(table)
    if len(columns) < FEWEST_ITEMS or table.row_count < FEWEST_ROWS or not _are_neighbours(table, columns):
        return []
    names = [column.name for column in columns]
    if counted := _by_amount(answers):
        return [ScoreWords((Scale.in_order(names, counted),))]
    if all(re.search(r"\d", answer) for answer in answers):  # Plot 1, Plot 2
        return []
    steps = np.array([_steps(column, answers) for column in columns[:ITEMS_JUDGED]])
    orders = np.array([order for order in permutations(range(len(answers))) if order[0] < order[-1]])
    merits = _mean_squared_correlations(steps, orders)
    second, best = np.argsort(merits)[-2:]
    if not merits[best] > 3 / steps.shape[1]:  # chance gives about 1 / rows
        return []
    levels = [answers[at] for at in np.argsort(orders[best])]
    scoring = ScoreWords((Scale.in_order(names, levels),))
    order = " < ".join(levels)
    if merits[best] < CLEAR_LEAD * merits[second]:
        return [Question(Message("Score {n} columns as {order}?", n=len(names), order=order), (scoring,))]
    text = Message("The answers suggest {order}. Is it the other way round?", order=order)
    return [scoring, Question(text, (ScoreWords((Scale.in_order(names, levels[::-1]),)),), (scoring,))]


def _largest_battery(table: Table) -> tuple[list[Column], list[str]]:
    """Columns with the same few answers, or all but one of them; and those answers."""
    alike: dict[frozenset[str], list[Column]] = defaultdict(list)
    for column in table.columns:
        is_worded = column.kind is ColumnKind.TEXT and column.default_role is Role.GROUP
        if is_worded and len(column.categories.levels) <= STEPS.stop:
            alike[scales.steps_among(column.categories.levels)].append(column)
    candidates = (answers for answers in alike if len(answers) in STEPS)
    answers = max(candidates, key=lambda answers: len(alike[answers]), default=frozenset[str]())
    fitting = (given for given in alike if given <= answers and len(given) >= len(answers) - 1)
    return [column for given in fitting for column in alike[given]], sorted(answers)


def _are_neighbours(table: Table, columns: list[Column]) -> bool:
    """Unlike the columns that name the method beside each measurement."""
    positions = sorted(map(table.columns.index, columns))
    return bool(np.median(np.diff(positions)) == 1)


def _by_amount(answers: list[str]) -> list[str] | None:
    """Never, 1 a week, 2 a week, 5 or more. The lowest amount may be in words."""
    amounts = {answer: int(found[0]) for answer in answers if (found := re.search(r"\d+", answer))}
    rest = [answer for answer in answers if answer not in amounts]
    periods = {found[0] for answer in amounts if (found := _PERIOD.search(answer))}
    if len(periods) != 1 or len(set(amounts.values())) < len(amounts) or len(rest) > 1:
        return None
    return [*rest, *sorted(amounts, key=amounts.__getitem__)] if all(map(_NONE.fullmatch, rest)) else None


def _steps(column: Column, answers: list[str]) -> Ints:
    """Each sampled row's place among the answers, or -1."""
    texts = column.categories
    places = [answers.index(level) if level in answers else -1 for level in texts.levels]
    return np.array([*places, -1])[texts.codes[spread_rows(len(texts.codes))]]


def _mean_squared_correlations(steps: Ints, orders: Ints) -> Floats:
    """Between the items [item][row], when scored in each order. Squared, as some items are reversed."""
    item_count = len(steps)
    chosen = (steps[..., None] == np.arange(orders.shape[1])).astype(float)  # [item][row][answer]
    answered = chosen.sum(axis=2, keepdims=True)
    shares = chosen.sum(axis=1, keepdims=True) / answered.sum(axis=1, keepdims=True).clip(min=1)
    centred = (chosen - shares) * answered
    together = np.tensordot(centred, centred, (1, 1))  # [item][answer][item][answer]
    covariances = np.einsum("oa,iajb,ob->oij", orders, together, orders, optimize=True)
    variances = np.einsum("oii->oi", covariances).clip(min=1e-12)
    squares = covariances**2 / (variances[:, :, None] * variances[:, None, :])
    return (squares.sum(axis=(1, 2)) - item_count) / (item_count * (item_count - 1))
