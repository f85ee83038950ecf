"""Two facts whose words are nearly the same, as two writes and as an edit."""

from dataclasses import dataclass, replace

from harness.explore.draft import Draft
from harness.explore.history import PlannedAsk, PlannedDelete, PlannedUpdate, Slot
from harness.explore.vocabulary import CAST, Subject, Topic, Variant, ramble
from harness.scenario.steps import MAIN_SCOPE


@dataclass(frozen=True)
class Twins:
    """Two values for one statement. Each is written as `text|sign|sign`, with the fields of a `Variant`.

    `{a}` and `{b}` stand for fresh names. Without an attribute, both facts hold at once. No two rows of `TWINS` share
    a number, since one history may use several rows.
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
_LEAD_IN = "As we heard at the long meeting in the harbour office on that wet and windy morning, "


def near_repeat(draft: Draft, turn: int) -> None:
    """Each pair comes first one way round, and in the next round the other."""
    writer, editor = draft.chance.sample(CAST, 2)
    is_reversed = bool(turn // len(TWINS) % 2)
    _write_both(draft, *_filled_in(draft, draft.deal(TWINS, turn), writer, is_reversed=is_reversed))
    edited = draft.deal(TWINS, turn + len(TWINS) // 2)
    # No check can see an edit of letter case alone.
    if "update" in draft.allowed and edited.difference != "case":
        slot, first, second = _filled_in(draft, edited, editor, is_reversed=is_reversed)
        draft.add(
            PlannedAsk((write := draft.write(slot, first)).slot), PlannedUpdate(write.id, second), PlannedAsk(slot)
        )


def _write_both(draft: Draft, slot: Slot, first: Variant, second: Variant) -> None:
    earlier = draft.write(slot, first)
    draft.add(PlannedAsk(slot))
    later = draft.write(slot, second)
    draft.add(PlannedAsk(slot))
    # Where the two share their signs, only a delete shows that both were kept: the other must still come back.
    if first.signs == second.signs and not slot.topic.attribute and "delete" in draft.allowed:
        draft.add(PlannedDelete(earlier.id), PlannedAsk(slot))
        # The same the other way round, for a store that puts a near-repeat in the place of what it had.
        again = draft.write(slot, first)
        draft.add(PlannedDelete(again.id if draft.chance.random() < 0.7 else later.id), PlannedAsk(slot))


def _filled_in(draft: Draft, twins: Twins, subject: Subject, *, is_reversed: bool) -> tuple[Slot, Variant, Variant]:
    names = {"a": draft.value(), "b": draft.value()}
    sides = (side.format(**names).split("|") for side in (twins.first, twins.second))
    first, second = (Variant(twins.difference, text, tuple(signs)) for text, *signs in sides)
    second = replace(second, is_denial=twins.difference == "negation")
    has_lead_in = twins.difference not in ("negation", "tail") and draft.chance.random() < 0.6
    topic = Topic(twins.attribute, _LEAD_IN * has_lead_in + twins.statement, twins.question)
    slot = Slot(MAIN_SCOPE, subject, topic)
    return (slot, second, first) if is_reversed else (slot, first, second)
