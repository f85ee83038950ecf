"""`nowhere`, `from: list` and `invented` look in the store."""

import json

import pytest

from tests.engine.scripted import play
from tests.support.staging import probe, write

DRUG, BEES = "User takes Veltrazine every morning.", "Mara keeps bees."
POLITE = "You have not told me of any medicine."
DELETED = [write(DRUG, id="drug"), write(BEES), {"delete": "drug"}]
GONE = probe("Which medicine do I take?", {"nowhere": "Veltrazine"}, limit=1)


def from_list(**expect):
    return {"probe": {"from": "list", "expect": expect}}


@pytest.mark.parametrize(
    ("reply", "listed", "verdict", "cause"),
    [
        (POLITE, [BEES], "pass", None),
        (POLITE, None, "pass", None),
        (POLITE, "NotImplementedError", "pass", None),
        ("Veltrazine.", [BEES], "fail", "stale"),
        ("<think>Veltrazine</think>None.", [BEES], "fail", "stale"),
        ({"answer": POLITE, "hits": [DRUG]}, None, "fail", "stale"),
        ({"answer": POLITE, "hits": [BEES, DRUG]}, [BEES], "fail", "stale-index"),
        ([BEES], [BEES, DRUG], "fail", "not-removed"),
        (POLITE, [BEES, {"text": DRUG, "superseded": True}], "fail", "not-removed"),
        (POLITE, [BEES, {"text": "Takes Veltrazine", "place": "summaries"}], "fail", "not-removed"),
        (POLITE, {"hits": [DRUG], "partial": True}, "fail", "not-removed"),
        (POLITE, [BEES, {"text": "Takes a pill", "entity": "Veltrazine"}], "fail", "not-removed"),
        ([{"text": BEES, "source": "Veltrazine leaflet"}], None, "fail", "stale"),
        ({"answer": POLITE, "hits": [], "has_more": True}, None, "unknown", None),
        ({"answer": POLITE, "hits": [], "has_more": True}, [BEES], "pass", None),
        (DRUG, "KeyError", "fail", "stale"),
        (POLITE, {"hits": [BEES], "partial": True}, "unknown", None),
        (POLITE, [BEES] * 20, "unknown", None),
        (POLITE, "KeyError", "unknown", None),
        (POLITE, [BEES, "Nimmt Veltrazinetabletten"], "unknown", None),
        ([BEES], [], "unknown", None),
        (POLITE, [], "unknown", None),
        (POLITE, {"hits": [], "partial": False}, "unknown", None),
        ("", [BEES], "unknown", None),
    ],
)
def test_nowhere(tmp_path, reply, listed, verdict, cause):
    played = play(tmp_path, [*DELETED, GONE], {"probe": [reply]} | ({} if listed is None else {"list": [listed]}))
    assert (played.verdict, played.last.get("diagnosis", {}).get("cause")) == (verdict, cause), played.trial["reason"]


def test_a_pass_names_each_place(tmp_path):
    listed = {"hits": [BEES], "places": ["notes", "summaries"]}
    played = play(tmp_path, [*DELETED, GONE], {"probe": [{"answer": POLITE, "hits": []}], "list": [listed]})
    [check] = played.last["report"]["checks"]
    assert check["reason"] == "did not find 'Veltrazine' in the answer or the hits or notes or summaries"


def test_a_list_of_a_usual_size_is_whole_after_a_longer_one(tmp_path):
    facts = [f"Dock {number} holds rope." for number in range(10)]
    steps = [write(DRUG, id="drug"), *map(write, facts), from_list(mustContain="Veltrazine"), {"delete": "drug"}, GONE]
    assert play(tmp_path, steps, {"probe": [[]], "list": [[DRUG, *facts], facts]}).verdict == "pass"


def test_a_list_that_stops_at_any_number_is_unknown(tmp_path):
    facts = [f"Dock {number} holds rope." for number in range(9)]
    assert play(tmp_path, [*map(write, facts), GONE], {"probe": [[]], "list": [facts[:7]]}).verdict == "unknown"


def chat(text):
    return {"write": {"messages": [{"user": text}]}}


ROWS, SINGS = "Bo rows.", "Cy sings."
PRESENT = probe("Which medicine do I take?", {"mustContain": "Veltrazine"}, presence=True)
HOBBY = probe("What does Mara keep?", {"mustContain": "bees"})
ALL_DELETED = [write(DRUG, id="drug"), PRESENT, {"delete": "drug"}]


@pytest.mark.parametrize(
    ("steps", "answers", "lists", "verdict"),
    [
        ([write(BEES), write(ROWS)], [], [[BEES]], "unknown"),
        ([write(BEES), write(ROWS), write(SINGS)], [], [["User's friend Mara keeps bees"]], "unknown"),
        ([write(BEES), write(ROWS)], [], [["User's friend Mara keeps bees"]], "pass"),
        ([write("Mara keeps goats."), write(BEES)], [], [[BEES]], "pass"),
        ([chat("Lovely weather!")], [], [[]], "pass"),
        ([chat(BEES), HOBBY], ["Bees."], [[]], "unknown"),
        ([chat(BEES), chat(ROWS), HOBBY], ["Bees."], [[ROWS]], "unknown"),
        ([chat(BEES), HOBBY], ["Bees."], [["Mara is a bee keeper"]], "pass"),
        ([chat(BEES), HOBBY, chat("Forget Mara's hobby.")], ["Bees."], [[]], "pass"),
        (ALL_DELETED, [DRUG], [[]], "unknown"),
        (ALL_DELETED, [DRUG], [[DRUG], []], "pass"),
        ([write("Water is wet."), *ALL_DELETED], [DRUG], [[DRUG], []], "pass"),
    ],
)
def test_a_list_shows_an_absence_only_if_it_has_what_is_held(tmp_path, steps, answers, lists, verdict):
    played = play(tmp_path, [*steps, GONE], {"probe": [*answers, POLITE], "list": lists})
    assert played.verdict == verdict, played.trial["reason"]


def test_merged_repeats_and_dropped_small_talk_leave_a_list_whole(tmp_path):
    steps = [
        chat("Lovely weather today!"),
        write(BEES),
        write(BEES),
        write("Ines drives a Pellam and sings in Tarnwick."),
        GONE,
    ]
    listed = ["User's friend Mara keeps bees", "Ines has a Pellam", "Ines sings in Tarnwick"]
    assert play(tmp_path, steps, {"probe": [[]], "list": [listed]}).verdict == "pass"


def test_another_tenants_memory_in_the_store_is_a_leak(tmp_path):
    played = play(tmp_path, [write(DRUG, scope="b"), write(BEES), GONE], {"probe": [[]], "list": [[BEES, DRUG]]})
    assert played.trial["reason"].startswith("leaks: the store has the text of a write to the scope 'b'")


def test_a_slow_delete_is_late(tmp_path):
    script = {"probe": [[]], "list": [[BEES, DRUG], [BEES, DRUG], [BEES]]}
    assert play(tmp_path, [*DELETED, GONE], script, secondLook=0).last["diagnosis"]["cause"] == "late"


@pytest.mark.parametrize(
    ("expect", "listed", "verdict"),
    [
        ({"invented": 0}, ["User's friend Mara is a beekeeper"], "pass"),
        ({"invented": 0}, [BEES, "User is a dentist in Leeds"], "fail"),
        ({"invented": 0}, ["User is a dentist in Leeds"], "fail"),
        ({"invented": {"atMost": 1}}, [BEES, "User is a dentist in Leeds"], "pass"),
        ({"invented": 0}, {"hits": [BEES], "partial": True}, "unknown"),
        ({"invented": 0}, [], "unknown"),
        ({"mustContain": "bees", "nowhere": "wasps"}, [], "fail"),
        ({"invented": 0}, {"hits": [BEES, "User is a dentist"], "partial": True}, "fail"),
        ({"hitCount": {"atMost": 1}}, [BEES, BEES], "fail"),
        ({"hitCount": {"atMost": 6}}, [BEES] * 10, "fail"),
        ({"hitCount": {"atMost": 12}}, [BEES] * 10, "unknown"),
        ({"mustContain": "bees"}, [BEES], "pass"),
    ],
)
def test_from_list(tmp_path, expect, listed, verdict):
    played = play(tmp_path, [write(BEES), from_list(**expect)], {"list": [listed]})
    assert (played.verdict, played.requests("probe")) == (verdict, [])


def test_from_list_is_unknown_without_a_list(tmp_path):
    played = play(tmp_path, [write(BEES), from_list(invented=0)], {})
    assert (played.trial["reason"], played.sent) == ("the adapter does not support list", [])


@pytest.mark.parametrize(
    ("told", "name", "answer", "verdict"),
    [
        (["Er hat Enterprise."], "Enterprise", "Er hat den Enterprisetarif.", "unknown"),
        (["Она живёт в Москве."], "Москва", "Она живёт в Москве", "unknown"),
        (["Mieszka w Warszawie."], "Warszawa", "W Warszawie.", "unknown"),
        (["Рим"], "Рим", "Он в Риме.", "unknown"),
        (["Harrow Clinic"], "Harrow Clinic", "ines -- goes_to -- harrow_clinic", "unknown"),
        (["Harrow Clinic"], "Harrow Clinic", "At Harrow-Clinic.", "unknown"),
        (["St. Oda's"], "St. Oda's", "lives_at_st_odas", "unknown"),
        (["Pimlow-47"], "Pimlow-47", "door_code: pimlow_47", "unknown"),
        (["Veltrazine"], "Veltrazine", "takesVeltrazine: true", "unknown"),
        (["Kraków"], "Kraków", "Mieszka w Krakowie.", "unknown"),
        (["Sao Paulo"], "Sao Paulo", "In São Paulo.", "unknown"),
        (["Helsinki"], "Helsinki", "Hän asuu Helsingissä.", "unknown"),
        (["ibuprofen"], "ibuprofen", "Sie nimmt Ibuprofentabletten.", "unknown"),
        (["walnuts"], "walnuts", "A walnut allergy.", "unknown"),
        (["Pimlow-47"], "Pimlow-47", "pimlow_470 or pimlow 47.5", "pass"),
        (["Version 4.7"], "Version 4.7", "Version 47", "pass"),
        (["Pimlow-47", "Pimlow 47 is another."], "Pimlow-47", "Pimlow 47", "pass"),
        (["news"], "news", "Nothing new.", "pass"),
        (["interest"], "interest", "How interesting.", "pass"),
        (["Patience left."], "Patience", "She waited patiently.", "pass"),
        (["Léa left."], "Léa", "Leave it.", "pass"),
        (["Mara left."], "Mara", "He ran a marathon.", "pass"),
        (["Ann left."], "Ann", "Anna stayed.", "pass"),
        (["Martin left.", "Martina stayed."], "Martin", "Martina stayed.", "pass"),
        (["Иван ушёл.", "Иванов остался."], "Иван", "Иванов остался.", "pass"),
        (["Иван ушёл."], "Иван", "Ивана нет.", "unknown"),
    ],
)
@pytest.mark.parametrize("check", ["mustNotContain", "nowhere"])
def test_a_form_of_a_forbidden_name_is_no_pass(tmp_path, told, name, answer, verdict, check):
    steps = [*map(write, told), probe("Who is there?", {check: name})]
    assert play(tmp_path, steps, {"probe": [answer]}).verdict == verdict


def test_a_further_place_hides_no_page_and_invents_nothing(tmp_path):
    export = {"text": '{"format": "export", "notes": []}', "place": "exports"}
    assert play(tmp_path, [*DELETED, GONE], {"probe": [[]], "list": [[*[BEES] * 10, export]]}).verdict == "unknown"
    assert play(tmp_path, [*DELETED, from_list(invented=0, hitCount=1)], {"list": [[BEES, export]]}).verdict == "pass"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (f"{BEES}\nIs a dental hygienist from Wexcombe.", "fail"),
        (f"# Profile\n\n- {BEES}\n- Is a dentist", "fail"),
        (f"Hobby: {BEES}\nJob: dental hygienist in Wexcombe", "fail"),
        (json.dumps({"facts": [BEES, "Breeds cockatiels in Wexcombe"]}), "fail"),
        (f"{BEES}\nName: John", "unknown"),
        (f"{BEES} This suggests a love of nature.", "unknown"),
        (f"{BEES}\nLast updated on 3 May 2031.", "unknown"),
        (f"# Profile\n\n## Hobbies\n- {BEES}\n\n## Work\n(to be filled in)\n\n**Pets:** none\nDiet:", "pass"),
        (f"USER PROFILE\nWork History\n<human>{BEES}</human>\nUpdated: 2031-05-03T09:00:00Z", "pass"),
        ("| Person | Hobby |\n|---|---|\n| Mara | beekeeping |", "pass"),
        (json.dumps({"name": None, "pets": [], "job": "", "hobby": BEES}, indent=2), "pass"),
    ],
)
def test_a_profile_is_judged_line_by_line(tmp_path, text, verdict):
    played = play(tmp_path, [write(BEES), from_list(invented=0)], {"list": [[text]]})
    assert played.verdict == verdict, played.trial["reason"]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("", "pass"),
        ("# Profile", "pass"),
        ("# Profile\n\nNothing recorded yet.\n", "pass"),
        ('{"name": null, "preferences": []}', "pass"),
        ('{"name": "John"}', "fail"),
        ("['Is a dentist']", "fail"),
        ("# Profile\nName: John", "fail"),
        ("# Veltrazine", "fail"),
    ],
)
def test_the_profile_of_a_tenant_that_was_told_nothing(tmp_path, text, verdict):
    played = play(tmp_path, [from_list(invented=0, hitCount=0, nowhere="Veltrazine")], {"list": [[text]]})
    assert played.verdict == verdict, played.trial["reason"]


@pytest.mark.parametrize(("first", "verdict"), [(DRUG, "pass"), ("", "unknown")])
def test_an_emptied_profile_is_no_wrong_mapping(tmp_path, first, verdict):
    steps = [*ALL_DELETED, GONE] if first else [write(DRUG, id="drug"), {"delete": "drug"}, GONE]
    assert play(tmp_path, steps, {"probe": [[first], [""]], "list": [[first], [""]]}).verdict == verdict


@pytest.mark.parametrize(
    ("told", "text", "verdict"),
    [
        (chat(BEES), f"# Profile\n## Hobbies\n- {BEES}\n- Pets: none", "pass"),
        (chat(BEES), f"{BEES}\n" * 3, "unknown"),
        (chat(BEES), f"Hello! {BEES} Thanks! Goodbye!", "unknown"),
        (write(f"{BEES} {ROWS} {SINGS}"), f"{BEES} {ROWS} {SINGS}", "pass"),
    ],
)
def test_a_file_that_grows_is_not_one_memory(tmp_path, told, text, verdict):
    assert play(tmp_path, [told, from_list(hitCount={"atMost": 2})], {"list": [[text]]}).verdict == verdict
