"""Makes up the memories of a `filler` step, such as: The dented ladle beside the pantry needs oiling."""

import json
import math
import random
import re
from collections.abc import Iterator

from harness.scenario.steps import Scenario, changes_in

_PARTS = (
    "dented, faded, chipped, rusty, dusty, crooked, polished, wobbly, bulky, scuffed, striped, speckled, creaky, "
    "tarnished, lopsided, varnished, frayed, glossy, mottled, squat, lacquered, warped, sooty, ribbed",
    "ladle, trowel, bucket, lantern, stool, trellis, colander, doormat, easel, funnel, hamper, mallet, pulley, "
    "saucer, tarpaulin, thimble, tripod, urn, whisk, wheelbarrow, bellows, sieve, spindle, trivet",
    "beside, beneath, behind, atop, opposite, underneath",
    "pantry, hedge, stairwell, woodpile, porch, cistern, gazebo, scullery, hayloft, culvert, alcove, turnstile, "
    "awning, haystack, parapet, sundial, trough, veranda",
    "needs oiling, got rinsed, looks sturdy, gathers cobwebs, rattles faintly, smells musty, got mended, "
    "stays damp, seems hollow, attracts moths, leans sideways, sheds flakes, feels sticky, hums softly",
)
_SAME_WORD = 4  # words that share this many first letters count as one


def filler_memories(scenario: Scenario) -> Iterator[dict[str, str]]:
    """The fields of endless writes that have nothing to do with the scenario. They are the same on every run.

    Words that the scenario uses are left out, so that filler neither answers a probe nor trips a check.
    """
    own = [change.fields.get("text", "") for change in changes_in(scenario.steps)]
    own += [f"{probe.fields['prompt']} {json.dumps(list(probe.expect.values()))}" for probe in scenario.probes]
    own += [json.dumps(probe.rivals) for probe in scenario.probes]
    taken = {word[:_SAME_WORD] for word in re.findall(r"[a-z]+", " ".join(own).lower())}

    def is_free(phrase: str) -> bool:
        return taken.isdisjoint(word[:_SAME_WORD] for word in phrase.split())

    parts = [list(filter(is_free, part.split(", "))) or ["…"] for part in _PARTS]
    count = math.prod(map(len, parts))
    chance = random.Random(scenario.id)
    used: set[tuple[str, ...]] = set()
    number = 0
    while True:
        words = tuple(part[int(chance.random() * len(part))] for part in parts)
        # A repeat could be merged away, so there is none until the sentences run short.
        if words not in used or len(used) > count / 2:
            used.add(words)
            number += 1
            yield {"id": f"filler-{number}", "text": "The {} {} {} the {} {}.".format(*words)}
