"""A mention, with the words that bear on it: those of its own clause, of its heading, and of remarks on it."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

from harness.capture import cues
from harness.capture.clauses import Clause
from harness.capture.mentions import Mention
from harness.capture.sentences import Sentence
from harness.capture.words import Word, topic_of, without
from harness.core.trial import Stance

_STANCE_CUES = (cues.ENDED, cues.IS_WRONG, cues.BOUNDED, cues.NOW, cues.NEWER, cues.DENIES, cues.HEDGES, cues.PLANS)
_REMARK_WORDS = (*_STANCE_CUES, cues.SUPPOSES, cues.FUTURE, cues.TIME_WORD, cues.HOLDS, cues.REMARK)


@dataclass(frozen=True, slots=True)
class Claim:
    mention: Mention
    sentence: Sentence
    clause: Clause  # empty if the sentence could not be read
    lead: str = ""  # its heading, and the clauses that lead up to its own
    before: str = ""  # in its own clause, back to the mention before
    after: str = ""  # up to and with the next mention
    tail: str = ""  # remarks after its clause, such as "(until 2020)"
    stance: Stance = "stated"
    is_firm: bool = True  # otherwise the stance counts only if the text states another value

    def read_as(self, stance: Stance, *, is_firm: bool = True) -> "Claim":
        return replace(self, stance=stance, is_firm=is_firm)

    @property
    def is_legible(self) -> bool:
        return bool(self.clause.words)

    @property
    def is_amount(self) -> bool:
        written = self.sentence.raw[self.mention.start : self.mention.end]
        return self.mention.is_number or bool(cues.AMOUNT.match(written))

    @property
    def words_before(self) -> list[Word]:
        return [word for word in self.clause.words if word.start < self.mention.start]

    @property
    def words_after(self) -> list[Word]:
        return [word for word in self.clause.words if word.start > self.mention.start]

    @property
    def earlier_clauses(self) -> list[Clause]:
        return [clause for clause in self.sentence.clauses if clause.words[-1].start < self.mention.start]

    @property
    def later_clauses(self) -> list[Clause]:
        return [clause for clause in self.sentence.clauses if clause.words[0].start > self.mention.start]

    @property
    def is_subject(self) -> bool:
        """No verb comes ahead of it, so the rest of its clause is said of it."""
        own = self.before.rpartition("that ")[2]
        return not any(verb.search(own) for verb in cues.VERBS) and len(topic_of(own)) < 3

    @property
    def has_own_verb(self) -> bool:
        return bool(cues.AUXILIARY.match(self.after))

    @property
    def around(self) -> str:
        """The words of its clause and its remarks in which a cue counts."""
        if self.has_own_verb and self.is_subject:
            after = self.after
        elif self.after.endswith("@"):
            after = ""  # those words lead up to the next mention
        elif self.is_subject:
            after = cues.OLD_THING.sub("", self.after)
        else:
            after = " ".join(cues.AFTERTHOUGHT.findall(self.after))
        return " ".join(f"{self.before} @ {after} , {self.tail}".split()).strip(" ,")

    @property
    def is_reported(self) -> bool:
        """The text quotes a source for it, and need not agree."""
        said = f"{self.lead} {self.before} {self.after if self.is_subject else ''}"
        return bool(cues.REPORTS.search(said) or cues.LISTS_SOURCES.search(self.lead))


def place_mentions(sentence: Sentence) -> Iterator[Claim]:
    """Hands each clause that names no value to the mention that it is about."""
    lead: list[str] = []
    taken = 0
    for at, clause in enumerate(sentence.clauses):
        if clause.is_statement:
            lead = []
        if not clause.mentions:
            is_label = clause.in_brackets and any(it.opener == ":" for it in sentence.clauses[at + 1 : at + 2])
            if is_label or (at >= taken and clause.is_own_word):
                lead.append(clause.text)
            continue
        remarks = list(_remarks(sentence.clauses, at))
        taken = at + 1 + len(remarks)
        parts = [part.strip() for part in clause.text.split("@")]
        for place, mention in enumerate(clause.mentions):
            # "From past to present" says which way a list runs, and nothing of any one item.
            leading = without(" , ".join([*_titles(sentence, mention), *lead]), cues.BACKWARDS, cues.FORWARDS)
            if mention is clause.mentions[-1]:
                after, tail = parts[-1], " , ".join(filter(None, remarks))
            else:
                after, tail = f"{parts[place + 1]} @".strip(), ""
            yield Claim(mention, sentence, clause, leading, parts[place], after, tail)
        lead = []


def _titles(sentence: Sentence, mention: Mention) -> list[str]:
    heading = sentence.heading
    if not heading or heading.is_too_long:
        return []
    if heading.layout == "row":
        column = bisect_right([end for end, _ in sentence.cells], mention.start)
        return [text for _, text in heading.cells[column : column + 1]]
    return [] if heading.mentions else [clause.text for clause in heading.clauses if clause.is_own_word][-2:]


def _remarks(clauses: list[Clause], at: int) -> Iterator[str]:
    """Each clause that follows on from this one, or "" if it has an object of its own, as ", not Bergen" has."""
    is_last = not any(clause.mentions for clause in clauses[at + 1 :])
    for place in range(at + 1, len(clauses)):
        clause, following = clauses[place], clauses[place + 1 : place + 2]
        leads_on = following and not following[0].is_statement and not clause.in_brackets
        if clause.mentions or (not is_last and leads_on and (clause.is_statement or clause.opener in (",", ""))):
            return
        is_apposition = cues.ARTICLE.match(clause.text) and len(clause.words) < 5
        is_bare = not topic_of(without(clause.text, *_REMARK_WORDS))
        yield clause.text if is_bare or is_apposition or cues.BOUNDED.search(clause.text) else ""
