import numpy as np
import pytest

from pca_desktop.project.editing import answered
from pca_desktop.table.edit import edited
from pca_desktop.table.meaning import Scale, ScoreWords, suggested_scale
from tests.reading.samples import features, notes
from tests.table.cells import AGREEMENT, in_words, items, measurements, reasons, source_of, table_of
from tests.table.layouts import document_of, tags


def assert_scored(table, expected):
    for name, line in expected.items():
        assert name in features(table)
        np.testing.assert_array_equal(table.column(name).numbers, line)


@pytest.mark.parametrize(
    "scale",
    [
        "Strongly Disagree|Disagree|Agree|Strongly Agree",
        "Strongly disagree|Disagree|Undecided|Agree|Strongly agree",
        "Disagree strongly|Disagree a little|Neither agree nor disagree|Agree a little|Agree strongly",
        "Strongly disagree|Disagree|Somewhat disagree|Neutral|Somewhat agree|Agree|Strongly agree",
        "Extremely dissatisfied|Somewhat dissatisfied|Neither|Somewhat satisfied|Extremely satisfied",
        "Not at all important|Slightly important|Moderately important|Very important|Extremely important",
        "Unimportant|Of little importance|Moderately important|Important|Very important",
        "Not important|Somewhat important|Important|Very important|Essential",
        "Not at all confident|Not very confident|Fairly confident|Very confident",
        "Very inaccurate|Moderately inaccurate|Neither|Moderately accurate|Very accurate",
        "Very unlikely|Unlikely|Neutral|Likely|Very likely",
        "Very difficult|Difficult|Neutral|Easy|Very easy",
        "Much worse|Somewhat worse|About the same|Somewhat better|Much better",
        "Definitely not|Probably not|Might or might not|Probably yes|Definitely yes",
        "Dislike extremely|Dislike very much|Dislike slightly|Like slightly|Like very much",
        "Very poor|Poor|Fair|Good|Excellent",
        "Poor|Fair|Good|Very good|Excellent",
        "Terrible|Poor|Below average|Average|Above average|Good|Excellent",
        "Never|Rarely|Sometimes|Often|Very often",
        "Never|Sometimes|About half the time|Most of the time|Always",
        "Never|Monthly|Weekly|A few times a week|Daily",
        "Not at all|Several days|More than half the days|Nearly every day",
        "Not at all|A little|Moderately|Quite a bit|Extremely",
        "Not at all|Slightly|Moderately|Very|Extremely",
        "Not true|Somewhat true|Certainly true",
        "非常不同意|比较不同意|不确定|比较同意|非常同意",
        "完全不符合|不太符合|一般|比较符合|完全符合",
        "非常不同意|不同意|有点不同意|中立|有点同意|同意|非常同意",
        "很不满意|不满意|一般|满意|很满意",
        "非常不滿意|不滿意|普通|滿意|非常滿意",
        "不重要|不太重要|一般|比较重要|非常重要",
        "很差|较差|一般|较好|很好",
        "完全不了解|不太了解|一般|比较了解|非常了解",
        "不了解|不太了解|一般|了解|非常了解",
        "从不|很少|有时|经常|总是",
        "从不|偶尔|有时|经常|总是",
        "A.很不同意|B.不同意|C.一般|D.同意|E.很同意",
        "Stimme überhaupt nicht zu|Stimme eher nicht zu|Teils/teils|Stimme eher zu|Stimme voll und ganz zu",
        "Totalmente en desacuerdo|En desacuerdo|Neutral|De acuerdo|Totalmente de acuerdo",
        "Stronlgy disagree|Somewhat disagree|Neutral|Somewhat agree|Strongly agree",
        "Very difficult to use|Difficult to use|Neither easy nor difficult|Easy to use|Very easy to use",
        "Completely unacceptable|Unacceptable|Neither|Acceptable|Completely acceptable",
        "Very poor|Poor|Acceptable|Good|Very good",
        "Not disruptive at all|Slightly disruptive|Somewhat disruptive|Disruptive|Very disruptive",
        "Never|Rarley|Sometimes|Usually|Always",
        "Discordo totalmente|Discordo|Indiferente|Concordo|Concordo totalmente",
        "Sangat tidak setuju|Tidak setuju|Netral|Setuju|Sangat setuju",
        "Nicht wichtig|Kaum wichtig|Mäßig wichtig|Wichtig|Sehr wichtig",
        "never|1 trip/week|2 trips/week|3 trips/week|5 or more trips/week",
        "(1) No goals|(2)|(3)|(4)|(5) Very clear goals",
        "Disagree (2)|Somewhat disagree (3)|Neutral (4)|Somewhat agree (8)|Agree (5)",
        "1 - Strongly disagree|2 - Disagree|3 - Neutral|4 - Agree|5 - Strongly agree",
        "Never (1)|Rarely (2)|Sometimes (3)|Often (4)",
        "1 = Not at all|2|3|4|5 = Extremely",
        "Strongly disagree|2|3|4|5|6|Strongly agree",
        "1（非常不满意）|2|3|4|5（非常满意）",
        "1 - Icy|2 - Cool|3 - Mild|4 - Warm|5 - Hot",
    ],
)
def test_a_scale_is_scored_in_equal_steps(scale):
    words = scale.split("|")
    answers = items(120, steps=len(words))
    assert_scored(table_of(in_words(answers, words)), answers)


@pytest.mark.parametrize("declined", ["Don't know", "Don’t know/NA", "N/A", "Not sure", "不清楚", "(跳过)"])
def test_no_answer_is_missing_and_named(declined):
    answers = items()
    columns = in_words(answers, AGREEMENT)
    columns["Q2"][:4] = declined
    table = table_of(columns)
    assert_scored(table, {**answers, "Q2": np.append([np.nan] * 4, answers["Q2"][4:])})
    assert table.column("Q2").text(0) == declined
    assert f"answers read as missing: {declined}" in notes(table)


@pytest.mark.parametrize("words", [AGREEMENT, ["Very bad", "Bad", "Neutral", "Good", "Very good"]])
def test_a_step_that_nobody_chose_keeps_its_place(words):
    answers = {name: np.where(line == 2, 1, line) for name, line in items().items()}
    assert_scored(table_of(in_words(answers, words)), answers)


def test_case_spacing_and_one_remark_do_not_spoil_a_scale():
    answers = items()
    columns = in_words(answers, AGREEMENT)
    columns["Q1"][:30] = [word.upper() for word in columns["Q1"][:30]]
    columns["Q3"][20] = "see my letter"
    assert_scored(table_of(columns), {**answers, "Q3": np.where(np.arange(60) == 20, np.nan, answers["Q3"])})


def test_four_steps_beside_five_are_another_scale():
    four = {f"F{name}": line for name, line in items(steps=4, seed=1).items()}
    table = table_of(in_words(items(), AGREEMENT) | in_words(four, [*AGREEMENT[:2], *AGREEMENT[3:]]))
    assert_scored(table, items() | four)


def test_a_checklist_is_scored_only_when_there_is_nothing_else():
    ticks = in_words(items(steps=2), ["No", "Yes"])
    assert_scored(table_of(ticks), {name: line - 1 for name, line in items(steps=2).items()})
    assert not table_of(ticks | measurements()).edits


@pytest.mark.parametrize(
    "columns",
    [
        in_words(items(count=1, steps=3), ["Low", "Medium", "High"]),
        in_words(items(count=1), AGREEMENT),
        in_words(items(count=3, steps=4), ["1. North", "2. East", "3. South", "4. West"]) | {"Q2": range(60)},
        in_words(items(steps=4), ["Plot 1", "Plot 2", "Plot 3", "Plot 4"]),
        in_words(items(steps=3), ["Red", "Green", "Blue"]),
        in_words(items(steps=2), ["False", "True"]),
        {f"F{at}": np.array(["Low", "Medium", "High"])[(np.arange(60) * at // 5) % 3] for at in (1, 5, 10)},
    ],
)
def test_groups_stay_groups(columns):
    assert not table_of(columns | measurements(count=2)).edits


def test_the_user_can_reorder_levels_and_score_any_column():
    sizes = np.array(["S", "M", "L"] * 20)
    source = source_of(in_words(items(), AGREEMENT) | {"Size": sizes})
    assert suggested_scale(source, "Q1").levels == tuple(AGREEMENT)
    assert suggested_scale(source, "Size") == Scale.in_order(["Size"], ["L", "M", "S"])
    edit = ScoreWords((suggested_scale(source, "Q1"),)).with_scale(Scale.in_order(["Size"], ["S", "M", "L"]))
    table = edited(source, [edit.with_scale(Scale.in_order(["Q2"], AGREEMENT[::-1])).without(["Q3"])])
    assert_scored(table, {"Q1": items()["Q1"], "Q2": 6 - items()["Q2"], "Size": [1, 2, 3] * 20})
    assert table.column("Q3").numbers is None


def test_replayed_on_an_export_in_numbers_it_changes_nothing():
    (edit,) = table_of(in_words(items(), AGREEMENT)).edits
    assert_scored(edited(source_of(items()), [edit]), items())


@pytest.mark.parametrize(
    "form", ["How far do you agree? [{}]", "Q5 The library is - {}", "3、请评价图书馆—{}"]
)
def test_a_shared_stem_is_trimmed_for_display_only(form):
    names = [form.format(item) for item in ("quiet", "warm", "near")]
    table = table_of(dict(zip(names, items(count=3).values(), strict=True)))
    assert features(table) == names
    assert list(map(table.short_name, names)) == ["quiet", "warm", "near"]


def test_two_questions_with_the_same_items_stay_apart():
    names = [
        f"Q{n}. How {q} is it? [{item}]"
        for n, q in enumerate(["good", "vital"], 1)
        for item in ["ab", "cd", "ef"]
    ]
    table = table_of(dict(zip(names, items().values(), strict=True)))
    assert [table.short_name(name) for name in names[::3]] == ["Q1 ab", "Q2 ab"]


def test_units_are_not_items():
    names = ["Concentration [mg/L]", "Concentration [mmol/L]", "Mass [kg]", "Mass [lb]"]
    assert not table_of(dict(zip(names, measurements().values(), strict=True))).short_names


def test_a_comparative_is_a_step():
    steps = ["Not important", "Less important", "Neutral", "Important", "Crucial"]
    assert table_of(in_words(items(), steps)).column("Q1").numbers.tolist() == items()["Q1"].tolist()


def test_numbered_answers_alone_are_not_split_at_their_spaces():
    answers = in_words(items(), [f"{at} - {words}" for at, words in enumerate(AGREEMENT, 1)])
    table = document_of([list(answers), *zip(*answers.values(), strict=True)]).table
    assert table.column("Q1").numbers.tolist() == items()["Q1"].tolist()


def test_a_number_beside_worded_items_is_an_item_only_if_it_goes_with_them():
    numbers = {"Academic Year": np.random.default_rng(1).integers(1, 5, 200), "Overall": items(200)["Q1"]}
    worded = {f"I like {letter}": line for letter, line in zip("abcdef", items(200).values(), strict=True)}
    assert list(reasons(table_of(numbers | in_words(worded, AGREEMENT)))) == ["Academic Year"]


def test_a_table_of_words_may_leave_a_column_unnamed():
    answers = in_words(items(), AGREEMENT)
    assert table_of({**answers, "": ["", "", "late"] * 20}).row_count == 60


UNKNOWN_WORDS = ["icy", "chilly", "mild", "balmy", "torrid"]


def document_in_words(answers, words):
    columns = in_words(answers, words)
    return document_of([list(columns), *zip(*columns.values(), strict=True)])


def test_unknown_words_are_ordered_by_the_answers_and_can_be_reversed():
    answers = items(400, count=10)
    document = document_in_words(answers, UNKNOWN_WORDS)
    scoring, question = document.table.edits
    (scale,) = scoring.scales
    assert list(scale.levels) in (UNKNOWN_WORDS, UNKNOWN_WORDS[::-1])
    assert " < ".join(scale.levels) in str(question.text)
    reversed_table = answered(document, question, True)[0].table
    assert_scored(reversed_table, {name: 6 - document.table.column(name).numbers for name in answers})


def test_unrelated_choices_are_no_scale():
    choices = {f"Q{at}": line for at, line in enumerate(np.random.default_rng(0).integers(1, 6, (8, 200)))}
    assert tags(document_in_words(choices, UNKNOWN_WORDS).table) == []


def test_consent_is_no_item():
    consent = {"Consent": ["I agree"] * 58 + ["I do not agree"] * 2}
    assert features(table_of(consent | in_words(items(), AGREEMENT))) == list(items())


def test_a_long_checklist_is_scored_beside_an_age():
    ticks = in_words(items(count=20, steps=2), ["NO", "SI"])
    assert set(ticks) < set(features(table_of(measurements(count=2) | ticks)))
