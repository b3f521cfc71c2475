"""The names of places that take in other places."""

import re
import unicodedata

from pca_desktop.table.vocabulary import Terms

PLACE_HEADINGS = Terms(
    """country countries nation economy entity geo geography location area region province state prefecture
    county district city municipality territory place land bundesland pays país provincia страна регион 地区
    地區 省份 省市 省 城市 市 国家 國家 区域 区县 县 地域 都道府県 지역"""
)
# All the rows together. Also the names of firms and films, so the values or the other names must agree.
_WHOLE = re.compile(
    r"(?:the )?world(?: total| average)?|global|worldwide|international|"
    r"national(?: total| average| mean)?|nation(?:wide)?|"
    r"statewide|(?:whole|entire) (?:country|nation|state|province|region)|total|overall|average|all|"
    r"all (?:countries|regions|states|provinces|areas|districts|india)|welt|monde|mundo|nacional|insgesamt|"
    r"世界(?:总计|平均)?|全球|全世界|全[国國省市区县](?:平均|合计|总计)?(?:水平|值)?|总计|合计|전국"
).fullmatch
# Blocs that no member could be named like.
_BLOC = re.compile(
    r"(?:eu|ea|eea)[ -]?\d\d.*|eu|efta|european union.*|euro ?(?:area|zone).*|oecd.*|non.oecd.*|g-?(?:7|20)|"
    r"brics|asean.*|opec|arab (?:world|states)|.*human development|organisation for economic.*|"
    r"欧盟.*|欧元区|经合组织.*|.*收入国家|[东中西]部(?:地区)?|东北地区|"
    r".*\b(?:high|middle|low)[ -]income\b.*|"
    r"ida (?:total|only|blend)|.*\bibrd\b.*|.*demographic dividend|.*small states|"
    r"(?:least|less|more) developed.*|(?:developing|developed|advanced|emerging) "
    r"(?:countries|economies|regions)|"
    r"heavily indebted.*|fragile and conflict.*|(?:land.?locked|small island) developing.*"
).fullmatch
# Parts of the world, which are aggregates only where they stand among countries.
_PARTS = r"(?:north|south|east|west)(?:ern)?|central|middle|latin|sub.saharan|south.?east(?:ern)?|and|the|&"
_CONTINENTS = r"africa|asia|europe|americas?|oceania|pacific|caribbean|baltics|middle east"
_OF_CONTINENTS = r"african|asian|european|american|mediterranean"
_REGION = re.compile(
    rf"(?!south africa$)(?:(?:{_PARTS}),? )*(?:{_CONTINENTS})"
    rf"(?:,? (?:{_PARTS}|{_CONTINENTS}|afghanistan|pakistan))*|"
    rf"(?:(?:{_PARTS}) )*(?:{_CONTINENTS}|{_OF_CONTINENTS}) region|region of (?:the )?(?:{_CONTINENTS})|"
    r"[亚欧非]洲|[南北]美洲|大洋洲|拉丁美洲|[华東东][北东中南]|[西中][南北]"
).fullmatch
# Enough well-known members to tell what a list is of, and the name of the whole that they make.
MEMBERS = {
    "": "france|germany|italy|spain|japan|china|india|brazil|canada|mexico|poland|sweden|kenya|egypt|austria|"
    "belgium|australia|argentina|nigeria|日本|美国|德国|法国|英国|印度",
    "united states|united states of america|us|usa": "alabama|california|texas|ohio|florida|new york|oregon",
    "china|中国": "北京市?|上海市?|广东省?|江苏省?|四川省?|河南省?|"
    "beijing|shanghai|guangdong|jiangsu|sichuan",
    "germany|deutschland": "bayern|bavaria|hessen|sachsen|saarland|bremen",
    "canada": "ontario|quebec|alberta|manitoba|nova scotia",
    "australia": "new south wales|queensland|tasmania|victoria",
    "india": "kerala|bihar|gujarat|assam|karnataka",
    "united kingdom|uk|great britain|england": "north east|north west|east midlands|west midlands|south west",
}
PARTED_WHOLES = frozenset(["", "china|中国"])  # those whose regions are known here


def plain_place(name: str) -> str:
    """Without a remark in brackets, or the spaces that pad Chinese names."""
    name = re.sub(r"\(.*\)|[.*:]", "", unicodedata.normalize("NFKC", name).casefold())
    return re.sub(r"(?<=[\u3400-\u9fff]) ", "", " ".join(name.split()))


def is_whole(place: str) -> bool:
    return bool(_WHOLE(place))


def is_bloc(place: str) -> bool:
    return bool(_BLOC(place))


def is_world_region(place: str) -> bool:
    return bool(_REGION(place))


def above_the_others(places: list[str]) -> list[int]:
    """The first or last place, if it alone is a province or a city: 广东省 before its cities."""
    ranks = [place[-1:] for place in places]
    return [at for at in (0, len(places) - 1) if ranks[at] in tuple("省県市") and ranks.count(ranks[at]) == 1]


def wholes_of(places: list[str]) -> list[str]:
    """For each known kind of place that the list holds, a pattern for the name of their whole."""
    text = "\n".join(places)
    return [whole for whole, members in MEMBERS.items() if len(re.findall(f"(?m)^(?:{members})$", text)) >= 3]
