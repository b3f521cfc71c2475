"""From the answers that some columns hold to the score of each."""

import re
from collections.abc import Iterable, Mapping, Sequence

from pca_desktop.table.meaning import rating_words as wording
from pca_desktop.table.meaning.rating_words import Positions, plain_words

Scores = dict[str, float]

MOST_STEPS = 11
# A step that nobody chose still has its place, and is known if later rows choose it. The shorter come first.
USUAL_SCALES = (
    "Strongly disagree|Disagree|Agree|Strongly agree",
    "Strongly disagree|Disagree|Neutral|Agree|Strongly agree",
    "Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly agree",
    "Strongly disagree|Somewhat disagree|Neither agree nor disagree|Somewhat agree|Strongly agree",
    "Very dissatisfied|Dissatisfied|Neutral|Satisfied|Very satisfied",
    "Never|Rarely|Sometimes|Often|Always",
    "非常不同意|不同意|一般|同意|非常同意",
    "很不同意|不同意|一般|同意|很同意",
    "非常不满意|不满意|一般|满意|非常满意",
    "很不满意|不满意|一般|满意|很满意",
)
_ORDERINGS = (*map(wording.ladder, wording.LADDERS), wording.graded)
_NO_AND_YES = wording.ladder(wording.NO_AND_YES)
_NUMBER_FIRST = re.compile(
    r"[(\[]?([-+]?\d\d?)(?:分|[)\]])?(?: ?[-–—=:.、)] ?| |$|(?=[(\u3400-\u9fff]))(\D*)"
)
_NUMBER_LAST = re.compile(r"(\D+?) ?[-–=:(\[]? ?(\d\d?)分?[)\]]?")
_OPTION_LETTER = re.compile(r"^\(?[a-k][.、)] ?")


def number_and_words(answer: str) -> tuple[float | None, str]:
    """Of "4 - Agree", "Agree (4)", "B. Agree" or "4"."""
    text = plain_words(answer)
    if match := _NUMBER_FIRST.fullmatch(text):
        return float(match[1]), match[2].strip("() ")
    if match := _NUMBER_LAST.fullmatch(text):
        return float(match[2]), match[1]
    return None, _OPTION_LETTER.sub("", text)


def is_no_answer(answer: str) -> bool:
    number, words = number_and_words(answer)
    return wording.is_no_answer(words) if words or number is None else not -MOST_STEPS < number < MOST_STEPS


def steps_among(answers: Iterable[str]) -> frozenset[str]:
    """Without those that mean "no answer". But 不了解 beside 非常了解 is the low end of a scale."""
    answers = frozenset(answers)
    steps = frozenset(answer for answer in answers if not is_no_answer(answer))
    opposites = {answer: re.sub("^(?:不|un)", "", number_and_words(answer)[1]) for answer in answers - steps}
    said = " ".join(steps).casefold()
    negated = ((answer, word) for answer, word in opposites.items() if word and word != plain_words(answer))
    return steps.union(answer for answer, word in negated if word.isalpha() and said.count(word) > 1)


def scores_of(answers: Iterable[str]) -> Scores | None:
    """In rising order, without those that mean "no answer". None unless they form one ordered scale."""
    parsed = {answer: number_and_words(answer) for answer in sorted(steps_among(answers))}
    if any(wording.is_middle(words) for _, words in parsed.values()):
        parsed = {answer: parts for answer, parts in parsed.items() if not wording.is_undecided(parts[1])}
    numbers = {answer: number for answer, (number, _) in parsed.items() if number is not None}
    words = {answer: words for answer, (_, words) in parsed.items() if words}
    scores = _numbered(numbers, words) if numbers else None
    if not scores and len(words) == len(parsed):  # any numbers are a survey tool's own, in no order
        scores = _worded(words) or _worded(_respelled(words))
    if not scores or not 2 <= len(set(scores.values())) <= MOST_STEPS:
        return None
    return dict(sorted(scores.items(), key=lambda item: item[1]))


def scores_of_yes_and_no(answers: Iterable[str]) -> Scores | None:
    given = [answer for answer in answers if not is_no_answer(answer)]
    positions = _NO_AND_YES(list(map(plain_words, given)))
    return dict(sorted(zip(given, positions, strict=True), key=lambda item: item[1])) if positions else None


def _worded(words: Mapping[str, str]) -> Scores | None:
    distinct = set(words.values())
    for scale in USUAL_SCALES if len(distinct) > 2 else ():
        steps = {plain_words(step): step for step in scale.split("|")}
        if distinct <= steps.keys():
            unchosen = {step: plain for plain, step in steps.items() if plain not in distinct}
            return {answer: list(steps).index(plain) + 1.0 for answer, plain in {**words, **unchosen}.items()}
    positions = _positions(list(words.values()))
    return dict(zip(words, _equal_steps(positions), strict=True)) if positions else None


def _respelled(words: Mapping[str, str]) -> dict[str, str]:
    return {answer: wording.respelled(plain) for answer, plain in words.items()}


def _positions(words: Sequence[str]) -> Positions | None:
    return next((found for ordering in _ORDERINGS if (found := ordering(words))), None)


def _equal_steps(positions: Positions) -> list[float]:
    """1, 2, 3... Where one side of the middle lacks an inner step that the other has, it keeps its place."""
    steps = set(positions)
    below = {-step for step in steps if step < 0}
    above = {step for step in steps if step > 0}
    shorter, longer = sorted((below, above), key=len)
    if 0 in steps and len(shorter) == len(longer) - 1 and shorter < longer and max(longer) in shorter:
        steps |= longer | {-step for step in longer}
    order = sorted(steps)
    return [order.index(position) + 1.0 for position in positions]


def _numbered(numbers: Scores, words: Mapping[str, str]) -> Scores | None:
    """The numbers that the answers carry, if their words rise or fall with them: "1. North" is no rating."""
    inner = sorted(numbers, key=numbers.__getitem__)[1:-1]
    if len(inner) >= 2 and words and words.keys() <= numbers.keys() - inner:  # "1 Cold", 2, 3, "4 Hot"
        return numbers
    positions = _positions(list(words.values())) if len(words) > 1 else None
    if not positions or len(set(positions)) < 2:
        return None
    by_position = [answer for _, answer in sorted(zip(positions, words, strict=True))]
    if bare := [answer for answer in words if answer not in numbers]:
        if len(words) != 2 or len(bare) != 2:
            return None
        # Only the ends are worded: "Not at all", 2, 3, 4, "Very much".
        return numbers | {
            by_position[0]: min(numbers.values()) - 1,
            by_position[1]: max(numbers.values()) + 1,
        }
    order = [numbers[answer] for answer in by_position]
    return numbers if sorted(order) in (order, order[::-1]) else None


def scores_as_numbered(answers: Iterable[str]) -> Scores | None:
    """For a scale that several columns share, in words that we do not know: "1 - Cold", "2", "3 - Hot"."""
    numbers = {answer: number_and_words(answer)[0] for answer in answers if not is_no_answer(answer)}
    scores = {answer: number for answer, number in numbers.items() if number is not None}
    steps = set(scores.values())
    is_scale = len(scores) == len(numbers) == len(steps) >= 4 and max(steps) - min(steps) == len(steps) - 1
    are_codes = all(len(number_and_words(answer)[1]) in (1, 2) and answer.isascii() for answer in scores)
    is_named_once = len({number_and_words(answer)[1] for answer in scores} - {""}) < 2  # Plot 1, Plot 2
    if not is_scale or are_codes or is_named_once:
        return None
    return dict(sorted(scores.items(), key=lambda item: item[1]))
