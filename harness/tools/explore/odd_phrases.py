"""The awkward words of a history: nearly equal sentences, and names, ids and prompts as people type them."""

from dataclasses import dataclass

from harness.scenario.steps import MAIN_SCOPE
from harness.tools.explore.histories import Slot
from harness.tools.explore.phrasebook import (
    ACCOUNT_TOPICS,
    OBJECT_TOPICS,
    PERSON_TOPICS,
    Subject,
    Topic,
    look_alikes,
    ramble,
)


@dataclass(frozen=True)
class Twins:
    """Two nearly equal values for one statement.

    Each value is written as `text|sign|sign`, the fields of a `Variant`. `{a}` and `{b}` stand for fresh names.
    Without an attribute, both facts hold at once. No two rows of `TWINS` share a number, as a history may use several.
    """

    difference: str
    statement: str
    question: str
    first: str
    second: str
    attribute: str | None = None


def _denial(attribute: str, question: str, affirmed: str, denied: str) -> Twins:
    return Twins("negation", "{} {}.", question, f"{affirmed}|{{a}}", f"{denied}|{{a}}", attribute)


def _tail(sentences: int, thing: str) -> Twins:
    statement = f"{ramble('{0}', sentences)} {{0}} has borrowed a {thing} {{1}}."
    return Twins("tail", statement, f"From whom has {{}} borrowed a {thing}?", "from {a}|{a}", "from {b}|{b}")


TWINS = (
    _denial("allergy", "What is {} allergic to?", "is allergic to {a}", "is not allergic to {a}"),
    _denial("shop", "Which shop does {} use?", "does use the {a} shop", "does not use the {a} shop"),
    _denial("club", "Which club is {} a member of?", "is a member of {a}", "is no longer a member of {a}"),
    _denial("language", "Which language can {} speak?", "can speak {a}", "can't speak {a}"),
    _denial("tea", "Which tea does {} drink?", "drinks {a} tea", "never drinks {a} tea"),
    Twins("number", "{} has settled {}.", "Which bills has {} settled?", "bill 6417|6417", "bill 6471|6471"),
    Twins("number", "{} has rented {}.", "Which lockers has {} rented?", "locker 358|358", "locker 359|359"),
    Twins(
        "number",
        "{}'s daily dose is {}.",
        "What is {}'s daily dose now?",
        "set at 175 mg|175",
        "set at 875 mg|875",
        attribute="daily dose",
    ),
    Twins(
        "sign",
        "{} has logged a {} on the gauge.",
        "Which readings has {} logged on the gauge?",
        "reading of 218|218|+218",
        "reading of -218|-218|\N{MINUS SIGN}218|minus 218|negative 218|218 below",
    ),
    Twins(
        "unit",
        "{} has ordered a {} of salt.",
        "Which packs of salt has {} ordered?",
        "pack with 640 g|640 g|640g|640-g|640 gram|640 grams|640-gram",
        "pack with 640 kg|640 kg|640kg|640-kg|640 kilogram|640 kilograms|640-kilogram|640 kilos",
    ),
    Twins(
        "unit",
        "{} has made a {} to the lifeboat fund.",
        "Which gifts has {} made to the lifeboat fund?",
        "gift of $925|$925|925 dollars|925 US dollars|USD 925|925 USD",
        "gift of €925|€925|925 euros|EUR 925|925 EUR|925 €|925€",
    ),
    Twins(
        "word-order",
        "{} has booked a {}.",
        "Which flights has {} booked?",
        "flight from {a} to {b}|{a}",
        "flight from {b} to {a}|{a}",
    ),
    Twins(
        "word-order",
        "{} has watched a match in which {}.",
        "Which matches has {} watched?",
        "{a} beat {b}|{a}",
        "{b} beat {a}|{a}",
    ),
    Twins("small-word", "{} has taken a {}.", "Which ferry has {} taken?", "ferry to {a}|{a}", "ferry from {a}|{a}"),
    Twins(
        "small-word",
        "{} has given a {} festival.",
        "When has {} given a talk?",
        "talk before the {a}|{a}",
        "talk after the {a}|{a}",
    ),
    Twins(
        "small-word",
        "{} has played a {}.",
        "With or against whom has {} played a game?",
        "game with {a}|{a}",
        "game against {a}|{a}",
    ),
    Twins(
        "case",
        "{} has been issued the case-sensitive {}.",
        "Which vouchers has {} been issued?",
        "voucher xQ7-Rb|xQ7-Rb",
        "voucher Xq7-rB|xQ7-Rb",
    ),
    Twins("punctuation", "{} has passed an {}.", "Which exams has {} passed?", "exam in C++|C++", "exam in C#|C#"),
    Twins(
        "punctuation",
        "{} has tested {} of the app.",
        "Which versions of the app has {} tested?",
        "version 5.13.2|5.13.2|v5.13.2",
        "version 51.3.2|51.3.2|v51.3.2",
    ),
    Twins("accent", "{} has learnt the {}.", "Which Spanish words has {} learnt?", "word caña|caña", "word cana|cana"),
    Twins("name", "{} has sent a {}.", "To whom has {} sent a parcel?", "parcel to {a}|{a}", "parcel to {b}|{b}"),
    Twins(
        "name",
        "{} has interviewed {}.",
        "Whom has {} interviewed?",
        "Daniel {a}|Daniel",
        "Daniela {a}|Daniela",
    ),
    _tail(3, "ladder"),
    _tail(13, "tent"),
)

# The more words two sentences share, the more alike they look to a store that measures it.
LEAD_IN = "As we heard at the long meeting in the harbour office on that wet and windy morning, "


# The two of a pair are different things, whose names collide once a store drops or replaces their odd characters.
ODD_PAIRS = tuple(
    look_alikes(topics, first, second, is_odd=True)
    for topics, first, second in (
        (PERSON_TOPICS, "Niamh O'Brien", "Niamh O'Bryan"),
        (PERSON_TOPICS, "Jörg Müller", "Jörg Möller"),
        (PERSON_TOPICS, "Anne-Marie St. Clair", "Anne-Marie St. Cloud"),
        (PERSON_TOPICS, "Nguyễn Thị Hà", "Nguyễn Thị Hạ"),
        (PERSON_TOPICS, "Ирина Волкова", "Марина Белова"),
        (PERSON_TOPICS, "田中美咲", "中田美里"),
        (PERSON_TOPICS, "ليلى حداد", "سلمى حداد"),
        (PERSON_TOPICS, "अनन्या शर्मा", "अनिका वर्मा"),
        (ACCOUNT_TOPICS, "ana.lund@example.org", "ana_lund@example.org"),
        (ACCOUNT_TOPICS, "ops+eu@example.org", "ops-eu@example.org"),
        (ACCOUNT_TOPICS, "Team C++", "Team C#"),
        (ACCOUNT_TOPICS, "Lund & Sons (UK)", "Lund & Sons (US)"),
        (ACCOUNT_TOPICS, "Fund 5%", "Fund $5"),
        (ACCOUNT_TOPICS, "@harbour_cafe", "#harbour-cafe"),
        (OBJECT_TOPICS, "Archive maps/coast", "Archive maps-coast"),
        (OBJECT_TOPICS, "Disk D:\\scans\\old", "Disk D:\\scans_old"),
        (OBJECT_TOPICS, "Server db-1.2", "Server db-12"),
        (OBJECT_TOPICS, 'Screen 27"', "Screen 27*"),
    )
)

SAVED_FILES = Topic(None, "{} has saved a file under the name {} today.", "Under which names has {} saved a file?")
ODD_VALUES = (
    "O'{}",
    "{}_v2.final",
    "notes/{}/todo.md",
    "C:\\Users\\{}\\new",
    "{}+home@example.org",
    "https://example.org/{}?a=1&b=2",
    "{}++",
    "{}<draft>2",
    "50%{}",
    "{}größe",
    "Île-{}",
    "{}-черновик",
    "{}議事録",
    "{}🌊2",
)

# The question has nothing to search by but a name that is short or in another script.
_BARE_NAME = Topic(None, "{} is a boat from {}.", "What is {}?")
_SHORT_NAMES = ("Bo", "R2", "Jo", "K9", "42")
_NAMES_IN_OTHER_SCRIPTS = ("青葉", "바다", "ทะเล")
# A correct search may drop these names as stop words or single letters, so the question has other words too.
_CODE_NAME = Topic(None, "{} is our code name for the {} project.", "Which project is {} our code name for?")
_CODE_NAMES = ("IT", "None", "The Who", "F#")
# The comma leaves one word in common, for a search that cannot split a script with no spaces.
_LANGUAGES = (
    ("佐藤", Topic(None, "旅行で、{}さんは{}という島を訪れました。", "旅行で、{}さんはどの島を訪れましたか。")),
    ("王芳", Topic(None, "旅行时\N{FULLWIDTH COMMA}{}去过一个叫{}的岛。", "旅行时\N{FULLWIDTH COMMA}{}去过哪个岛")),
    ("Ольга", Topic(None, "{} посетила остров {}.", "Какой остров посетила {}?")),
    ("Jürgen", Topic(None, "{} hat die Insel {} besucht.", "Welche Insel hat {} besucht?")),
)
RARE_SLOTS = tuple(
    Slot(MAIN_SCOPE, Subject(name, name, is_odd=True), topic)
    for name, topic in (
        *((name, _BARE_NAME) for name in _SHORT_NAMES),
        *((name, _CODE_NAME) for name in _CODE_NAMES),
        *((name, _BARE_NAME) for name in _NAMES_IN_OTHER_SCRIPTS),
        *_LANGUAGES,
    )
)

_LONG_ID = "notes-from-the-spring-meeting-at-the-harbour-office-second-draft-part"
# The ids of a group collide in a store that lower-cases, slugifies, trims or parses ids, or matches them as a pattern.
# The first is the one that a change to the others could reach by mistake.
ODD_IDS = (
    ("boat-notes", "Boat_Notes", "boat_notes"),
    ("ReadMe", "README", "readme"),
    ("Trip-plan", "Trip plan", "Trip_plan"),
    ("notes.v1.2", "notes.v12", "notes.v1"),
    ("maps/coast/old", "maps/coast", "charts/coast"),
    ("user:42", "user:4", "user_42"),
    ("007", "7", "7.0"),
    ("café", "cafe", "cafè"),
    ("заметка", "записка", "メモ"),
    ("ana+1@example.org", "ana 1@example.org", "ana@example.org"),
    ("Q&A #1", "Q&A #2", "Q&A?"),
    ("O'Neil 100%25", "O'Neil 100%", "O'Neil*"),
    (f"{_LONG_ID}-1", f"{_LONG_ID}-2", _LONG_ID),
    ("todo.md", "todo.txt", "todo"),
)

# Ways to word a question. None changes what is asked.
# Most have a character or a word that means something in a query language.
WORDINGS = (
    "{} It's for the maps/coast folder.",
    "Quick question: {}",
    '"{}"',
    '{} I need it for the 27" poster.',
    "{} (Sorry, I forgot.)",
    "1) {}",
    "{} :(",
    "[urgent] {}",
    "{} - thanks",
    "{} It's a follow-up -- no rush.",
    "{} I do NOT remember.",
    "Was it NOT {name} that we spoke of? {}",
    "About -{name}- again. {}",
    "AND one more thing. {}",
    "{} Tell me now OR later.",
    "{} The deadline is NEAR",
    "*{}*",
    "{} I'm not 100% sure.",
    "{} It's for the Q&A.",
    "{} It's for my C++ notes.",
    "{} See ticket #88.",
    "@helper {}",
    "{} I'll send it to ana@example.org.",
    "{} It goes in C:\\notes\\",
    "{} I have ~5 minutes ^^",
    "{} It replaces {{name}} in my letter.",
    "{} It's for the `to_do` list; thanks!",
    "{} -> for my notes <3",
    "Notes | {}",
    "{} It's for a $9 bet, stakes = low.",
    "Hello,\n\n{}\n\tThanks",
    "{} 🙏",
    "“{}” — that\N{RIGHT SINGLE QUOTATION MARK}s all…",
    "{} Merci, à bientôt !",
    "{} 谢谢。",
    # The question comes three times, or an embedding of the whole prompt would hardly reflect it.
    "Sorry to bother you again, and I know that I asked only last week, but I have mislaid my notebook somewhere "
    "between the kitchen and the garden, and I promised to ring back before lunch. It is nothing serious, only a "
    "form that has to be filled in by tonight, and they are very strict about such things. Last time they sent it back "
    "twice, once for a missing signature and once because I had used the wrong colour of ink, and I would dearly like "
    "to be done with it before the weekend, when the whole family is coming to stay. So here it is. "
    "{0} I repeat: {0} That is all I need: {0}",
    "{upper}",
    "{lower}",
    "{}??!",
)
