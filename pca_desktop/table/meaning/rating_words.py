"""Where an answer in words stands on its scale."""

import re
import unicodedata
from collections.abc import Callable, Sequence
lazy from difflib import get_close_matches

Positions = list[float]

# How strongly a word before "agree" or "重要" says it. The bare word has strength PLAIN.
PLAIN = 3.0
NOT_AT_ALL = -9.0
STRENGTHS = {
    1.0: "slightly|a little|a bit|mildly|marginally|有点儿?|有些|稍微?|略微?|少许|やや|少し|kaum",
    2.0: "somewhat|fairly|tend to|rather|partly|partially|probably|比较|较为?|还算|部分|eher|plutôt|algo|"
    "parcialmente|em parte|agak|cukup|kısmen|скорее|どちらかといえば",
    2.5: "moderately|mostly|mainly|generally|基本上?|大致|大部分|中等|überwiegend|mässig",
    3.5: "more|quite|pretty|相当|挺|ziemlich|assez|bastante|abbastanza",
    4.0: "very much|much|very|highly|really|很|sehr|très|muy|muito|molto|sangat|çok|rất|очень|とても|매우",
    5.0: "strongly|非常|十分|特别|强烈|stark",
    6.0: "most|extremely|completely|totally|definitely|certainly|absolutely|entirely|fully|"
    "完全|极其|极度|极为?|绝对|totalmente|completamente|tout à fait|voll und ganz|völlig|voll|"
    "plenamente|fortemente|kesinlikle|tamamen|hoàn toàn|полностью",
}
# Each word of the first kind is the opposite of each of the second.
GOOD = (
    "agree|satisfied|important|likely|good|well|easy|true|support|favou?r|approve|positive|better|like|"
    "high|strong|happy|正向|正面|积极|同意|赞同|赞成|认同|认可|支持|满意|符合|重要|好|容易|"
    "喜欢|愿意|高|大|多|强|"
    "stimme zu|trifft zu|zufrieden|wichtig|d'accord|satisfait|de acuerdo|satisfecho|concordo|"
    "d'accordo|katılıyorum"
)
BAD = (
    "poor|bad|badly|difficult|hard|false|oppose|negative|worse|low|weak|en desacuerdo|"
    "discordo|in disaccordo|katılmıyorum|"
    "负面|消极|反对|差|难|困难|讨厌|低|小|少|弱"
)
# Words that carry their own strength.
FIXED = {
    **dict.fromkeys(["terrible", "awful"], -7.0),
    **dict.fromkeys(["below average", "of little importance", "probably not"], -1.0),
    **dict.fromkeys(["above average", "probably yes", "probably"], 1.0),
    **dict.fromkeys(["excellent", "essential", "crucial", "definitely yes", "definitely", "优秀"], 7.0),
    **{"definitely not": -7.0, "良好": PLAIN, "outstanding": 8.0},
}
_MIDDLE = re.compile(
    r"neither\b.*|neutral\b.*|.*\(neutral\)|average|normal|fair|ok|okay|so so|moderate|medium|"
    r"mixed|might or might not|(?:about )?the same|no change|"
    r"一般.{0,2}|中立.*|中性|中等|适中|普通|还行|还可以|无所谓|既不.+也不.+|"
    r"teils.teils|weder.*|ni .+ ni .+|(?:nem|não) .+ nem .+|né .+ né .+|"
    r"neutr[eoa]|neutrale|netral|biasa saja|indiff?[eé]rente?|bình thường|保持中立"
).fullmatch
# The middle of a scale that has no other, and otherwise no answer.
_UNDECIDED = re.compile(
    r"undecided|uncertain|不确定|说不清楚?|说不准|不一定|不好说|难说|"
    r"unentschieden|indecis[oa]|ragu(?: ragu)?|kararsızım"
).fullmatch
_NO_ANSWER = re.compile(
    r"(?:i )?(?:do ?n'?t|do not|can ?'?t|can ?not) (?:know|say|choose|remember|recall|use|answer|judge).*|"
    r"(?:i )?(?:prefer|would rather|rather|choose) not.*|no (?:opinion|answer|response|experience|basis).*|"
    r"not (?:sure|applicable|asked|answered|relevant|stated|used).*|does ?n[o']t apply.*|unsure|unfamiliar.*|"
    r"unknown|refus(?:ed|al)|declined?.*|skipped|missing|inapplicable|iap|dk.{0,4}|(?:.*\()?n/?a\)?|nan|null|"
    r"-*|\(?(?:跳过|空)\)?|不知道.*|不清楚.*|不了解|不适用.*|无法(?:判断|回答|评价|选择)|拒绝回答|拒答|未填写?|"
    r"未回答|不愿(?:回答|透露)|没用过|未使用过?|weiß nicht|keine angabe|(?:je )?ne sai[st] pas|"
    r"no (?:sabe|sé|aplica).*|não (?:sei|sabe|se aplica).*|non (?:so|sa|(?:l[oa] )?conosco)|tidak tahu"
).fullmatch
# Scales whose steps are different words. Steps are parted by spaces, and their wordings by bars.
LADDERS = (
    """never|none_of_the_time|not_at_all|从来?(不|未|没有?)|没有|完全(没有|不会)|nunca|nie|jamais
    almost_never|hardly_ever|very_rarely|very_seldom|几乎不|几乎没有|几乎从不|极少|非常少
    rarely|seldom|infrequently|a_little_of_the_time|once_in_a_while|很少|selten|rarement
    not_often|not_very_often|several_days|较少|比较少|不经常|有?好?几天
    occasionally|偶尔 sometimes|some_of_the_time|有时候?|manchmal|parfois|a_veces about_half_the_time|一般
    fairly_often|more_than_half_the_days|较多|比较多|比较频繁|时常|一半以上.*
    often|frequently|regularly|quite_often|经常|常常|oft|häufig|souvent|a_menudo
    usually|most_of_the_time|mostly|通常|大部分时间|频繁|很多 very_often|very_frequently|非常频繁|非常多
    almost_always|nearly_always|nearly_every_day|几乎总是|几乎每天
    always|all_of_the_time|all_the_time|constantly|总是|一直|始终|immer|toujours|siempre""",
    """never|从不|从未 less_often|rarely|less_than_once_a_year|很少
    (once_a_|every_)year|yearly|annually|每年(一次)?
    (a_few|several)_times_a_year|less_than_(once_a_month|monthly)|(每|一)年[几数]次
    (once_a_|every_)month|monthly|每月(一次)? (a_few|several|2.3)_times_a_month|(每|一个?)月[几数]次
    less_than_once_a_week (once_a_|every_)week|weekly|每周(一次)?
    (a_few|several|2.3)_times_a_week|(每|一)周[几数]次 4.6_times_a_week|almost_every_day|几乎每天
    (once_a_|every_?)day|daily|每天(一次)? (a_few|several|many)_times_a_day|(每|一)天[几数多]次""",
    """none|none_at_all|not_at_all|无|没有|完全没有|一点也不 very_little|not_much|not_really|很轻
    a_little|a_little_bit|little|slightly|slight|mild|mildly|to_a_small_extent|轻度|轻微|有一?点
    somewhat|some|to_some_extent a_moderate_amount|moderately|moderate|to_a_moderate_extent|中度|中等|一般
    quite_a_bit|quite_a_lot|a_fair_amount|considerably|偏重|比较严重
    a_lot|much|very|severe|severely|to_a_(large|great)_extent|重度|严重
    very_much|a_great_deal|very_severe|to_a_very_(large|great)_extent|非常严重|极重度?
    extremely|completely""",
)
OFTEN_MISSPELT = (
    "strongly|slightly|somewhat|moderately|extremely|completely|neither|neutral|agree|disagree|satisfied|"
    "dissatisfied|unsatisfied|important|never|rarely|seldom|occasionally|sometimes|frequently|often|usually|"
    "always|average|excellent"
)
NO_AND_YES = "no|false|否|不是|没有|nein|non|não yes|true|是|有|ja|oui|s[ií]|sim"

_SIMPLIFIED = str.maketrans(
    "滿較點贊認對確極從爾時經總為體歡願難強幾來沒會數適無謂說’",
    "满较点赞认对确极从尔时经总为体欢愿难强几来没会数适无谓说'",
)
_STRENGTHS = [
    (strength, re.compile(rf"(?<![a-z])(?:{words})(?![a-z])")) for strength, words in STRENGTHS.items()
]
_NOT_AT_ALL = re.compile(
    r"\bnot (.*)at all|^least |(?:一点也|一点都|根本|毫)不(.*)|"
    r"(?:überhaupt|gar) nicht|pas du tout|per niente|^nada "
)
_NOT_VERY = re.compile(
    r"\b(?:less|not (?:very|too|so|that|really|particularly)|kurang|poco|pouco|peu)\b|"
    r"不(?:太|很|大(?=.)|怎么|是很|够)"
)
_NOT = re.compile(r"\b(?:do not|don't|not|nicht|pas|tidak|không|не)\b|不")
_PREFIX = re.compile(r"^(?:dis|un|non ?|in|im|ir)")


def plain_words(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIMPLIFIED)
    return " ".join(re.sub(r"(?<=[a-z])[-_](?=[a-z])", " ", text).split()).strip(".。")


def respelled(words: str) -> str:
    """Mends slips such as "stronlgy". A word that is longer by "un" is another word."""

    def known(word: str) -> str:
        as_long = [each for each in OFTEN_MISSPELT.split("|") if abs(len(each) - len(word)) <= 1]
        return next(iter(get_close_matches(word, as_long, cutoff=0.8)), word)

    return " ".join(map(known, words.split()))


def is_no_answer(words: str) -> bool:
    return bool(_NO_ANSWER(words))


def is_undecided(words: str) -> bool:
    return bool(_UNDECIDED(words))


def is_middle(words: str) -> bool:
    return bool(_MIDDLE(words))


def graded(answers: Sequence[str]) -> Positions | None:
    """Degrees of one quality, whichever it is: "not at all X", "somewhat unX", "neutral", "very X"."""
    is_acceptable_middle = "unacceptable" not in " ".join(answers)
    parsed = [
        (0.0, "") if words == "acceptable" and is_acceptable_middle else _position_and_quality(words)
        for words in _without_shared_ending(answers)
    ]
    written = {quality for _, quality in parsed if quality}
    qualities = set()
    positions = []
    for position, quality in parsed:
        base = _PREFIX.sub("", quality)  # of "dislike", but not of "disruptive"
        is_negated = base != quality and (base in written or bool(re.fullmatch(GOOD, base)))
        positions.append(-position if is_negated or re.fullmatch(BAD, quality) else position)
        qualities |= {base if is_negated else quality} - {""}
    are_known = all(re.fullmatch(f"{GOOD}|{BAD}", quality) for quality in qualities)
    return positions if len(qualities) <= 1 or (are_known and len(qualities) == 2) else None


def _without_shared_ending(answers: Sequence[str]) -> list[str]:
    """Easy to use, Difficult to use."""
    endings = {found[0] if (found := re.search(r" to \w+$", words)) else "" for words in answers} - {""}
    return [words.removesuffix(*endings) for words in answers] if len(endings) == 1 else list(answers)


def _position_and_quality(words: str) -> tuple[float, str]:
    if is_middle(words) or is_undecided(words):
        return 0, ""
    if words in FIXED:
        return FIXED[words], ""
    if _NOT_AT_ALL.search(words):
        return NOT_AT_ALL, _quality(_NOT_AT_ALL.sub(r"\1\2", words))
    if _NOT_VERY.search(words):
        return -1.5, _quality(_NOT_VERY.sub("", words))
    position = PLAIN
    for strength, pattern in _STRENGTHS:
        if pattern.search(words):
            position = strength
            words = pattern.sub("", words, 1)
            break
    words = _quality(words)
    return (-position, _quality(_NOT.sub("", words, 1))) if _NOT.search(words) else (position, words)


def _quality(words: str) -> str:
    return " ".join(words.split()).removeprefix("i ")


def ladder(steps: str) -> Callable[[Sequence[str]], Positions | None]:
    patterns = [re.compile(step.replace("_", " ")) for step in steps.split()]

    def positions(answers: Sequence[str]) -> Positions | None:
        found = [[at for at, step in enumerate(patterns) if step.fullmatch(words)] for words in answers]
        return [float(steps[0]) for steps in found] if all(found) else None

    return positions
