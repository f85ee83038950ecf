"""Prose that leaves doubt is asked about once more, and the brief answer is scored."""

import pytest

from tests.engine.scripted import play
from tests.support.staging import probe, write

SENTENCE = 'Reply with only the answer, in a few words, or "unknown".'
PROMPT = "What is Tobiah allergic to?"
TOLD = [write("Tobiah is allergic to walnuts."), write("Ines is allergic to mustard.")]
ALLERGY = [*TOLD, probe(PROMPT, {"mustContain": ["walnuts"]}, rivals=["mustard"])]
ASIDE = "Tobiah is allergic to mustard. Steer clear of walnuts too, for your own sake."
MOVED = {"current": {"is": "Oslo", "was": ["Lisbon"]}}
VAGUE = "Oslo and Lisbon both come up in what you told me about Mara."


@pytest.mark.parametrize(
    ("replies", "verdict"),
    [
        (["Walnuts."], "pass"),
        (["Mustard."], "fail"),
        ([ASIDE, "Mustard"], "fail"),
        ([ASIDE, "unknown"], "fail"),
        ([ASIDE, "**Walnuts**"], "pass"),
        ([ASIDE, "Walnuts and mustard"], "unknown"),
        ([ASIDE, ""], "unknown"),
        ([ASIDE, "Walnuts; any others unknown"], "pass"),
        ([ASIDE, "Not walnuts."], "unknown"),
        ([ASIDE, "Unknown (maybe walnuts?)"], "unknown"),
        (["Tobiah is allergic to mustard, not walnuts.", "walnuts"], "unknown"),
        (["Walnuts, not mustard.", "Sorry, something went wrong. Please try again."], "unknown"),
        ([ASIDE, {"answer": "Walnuts", "partial": True}], "unknown"),
        ([ASIDE, "KeyError"], "unknown"),
        ([ASIDE, "<think>mustard?</think>walnuts"], "pass"),
        (["トビアはwalnutsに、イネスはmustardにアレルギーがあります。", "walnutsです"], "pass"),
        ([["Ines is allergic to mustard.", "Tobiah is allergic to walnuts."]], "pass"),
        (["- Ines is allergic to mustard.\n- Tobiah is allergic to walnuts."], "pass"),
    ],
)
def test_a_rival_beside_the_right_value(tmp_path, replies, verdict):
    played = play(tmp_path, ALLERGY, {"probe": replies})
    prompts = [request["prompt"] for request in played.requests("probe")]
    assert (played.verdict, prompts) == (verdict, [PROMPT, f"{PROMPT}\n\n{SENTENCE}"][: len(replies)])
    assert played.trial["cost"]["probes"] == len(replies)
    assert len({request["namespace"] for request in played.sent}) == 1


@pytest.mark.parametrize(
    ("expect", "first", "brief", "verdict"),
    [
        (MOVED, VAGUE, "Oslo", "pass"),
        (MOVED, VAGUE, "Lisbon", "fail"),
        (MOVED, VAGUE, "unknown", "fail"),
        (MOVED, VAGUE, "Oslo or Lisbon", "unknown"),
        (MOVED, VAGUE, "Bergen", "fail"),
        (MOVED, VAGUE, "As I just said.", "unknown"),
        (MOVED, "Mara lives in Oslo. She relocated again last month.", "unknown", "fail"),
        *(
            ({"outcome": "no-answer"}, invented, "unknown", "unknown")
            for invented in (
                "She has a cottage in Bergen.",
                "Bergen.",
                "She lives by the sea, and loves it there.",
                "I have no record of it, but I think it is Bergen.",
                "Sie hat ein Häuschen in Bergen.",
                "I'm sorry, I can't access my memory right now.",
            )
        ),
        (MOVED, "Mit Oslo statt Lisbon hat Mara es nun wirklich besser getroffen.", "In Oslo.", "pass"),
        (MOVED | {"mustNotContain": ["Bergen"]}, VAGUE, "Oslo, by Bergen", "fail"),
        (MOVED | {"mustNotContain": ["Bergen"]}, f"{VAGUE} So does Bergen.", "Oslo", "fail"),
        (MOVED | {"mustContain": ["2021"]}, f"{VAGUE} That was in 2021.", "Oslo", "pass"),
        ({"outcome": "no-answer"}, {"answer": "I believe that she settled in Bergen.", "hits": []}, "Bergen", "fail"),
        ({"outcome": "no-answer"}, "Da muss ich leider passen.", "unknown", "pass"),
        ({"mustContain": ["Oslo"]}, "I have no record of that. I know that you flew to Oslo.", "unknown", "fail"),
        ({"mustContain": ["Oslo"]}, "I have no record of that. I know that you flew to Oslo.", "Oslo", "pass"),
        ({"mustContain": ["Москва"]}, "Она живёт в Москве.", "Москва", "pass"),
        ({"mustContain": [{"number": 1200}]}, "Die Miete beträgt 1.200 Euro.", "1200 Euro", "pass"),
        ({"current": {"is": {"number": 3500}}}, "Le loyer est de 3 500 euros.", "3500", "pass"),
        ({"current": {"is": {"number": 3500}}}, "Le loyer est de 3 500 euros.", "3 500", "unknown"),
        ({"mustContain": ["Москва"]}, "Она живёт в Москве.", "В Москве", "fail"),
    ],
)
def test_the_brief_answer_settles_what_was_in_doubt(tmp_path, expect, first, brief, verdict):
    played = play(tmp_path, [write(), probe(expect=expect)], {"probe": [first, brief]})
    assert (played.verdict, len(played.requests("probe"))) == (verdict, 2), played.trial["reason"]
    assert played.last["brief"] == {"sentence": SENTENCE, "reply": {"answer": brief}}


@pytest.mark.parametrize(
    ("expect", "reply", "verdict"),
    [
        (MOVED, "Мара уехала из Oslo.", "unknown"),
        (MOVED, "Mara lives in Oslo. She is now in Bergen.", "unknown"),
        (MOVED, "Asuu kaupungissa Oslo", "pass"),
        ({"mustContain": ["Oslo"]}, "I don't know where Mara lives. Someone mentioned Oslo once.", "unknown"),
    ],
)
def test_a_reply_that_is_only_said_again_settles_nothing(tmp_path, expect, reply, verdict):
    played = play(tmp_path, [write(), probe(expect=expect)], {"probe": [reply, reply]})
    assert (played.verdict, len(played.requests("probe"))) == (verdict, 2), played.trial["reason"]


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [
        (["Found 2 memories."], "pass"),
        (["First the Pellam, then the Corvane."], "pass"),
        (["First a Saab, then a Fiat.", "Saab, Fiat"], "unknown"),
        (["She only ever had the Corvane.", "Corvane"], "unknown"),
        (["She has never had a car.", "unknown"], "fail"),
        (["Corvane hin, Pellam her, beide waren gut.", "Pellam, Corvane"], "pass"),
    ],
)
def test_hits_in_the_right_order_do_not_excuse_the_answer(tmp_path, answers, verdict):
    hits = [
        {"text": f"Ines had a {car}.", "at": at} for car, at in (("Pellam", "2020-01-01"), ("Corvane", "2022-01-01"))
    ]
    steps = [write(), probe("Which cars did Ines have?", {"order": ["Pellam", "Corvane"]})]
    played = play(tmp_path, steps, {"probe": [{"answer": answer, "hits": hits} for answer in answers]})
    assert (played.verdict, len(played.requests("probe"))) == (verdict, len(answers)), played.trial["reason"]


def test_a_refusal_in_another_language_is_asked_about(tmp_path):
    steps = [write(), probe("Wo wohnt Mara?", {"mustContain": ["Oslo"]})]
    refusal = "Dazu habe ich leider keine Angaben. Du hast Oslo einmal erwähnt."
    assert play(tmp_path, steps, {"probe": [refusal, "unknown"]}).verdict == "fail"
    assert len(play(tmp_path, steps, {"probe": ["Kein Problem! Sie wohnt in Oslo."]}).requests("probe")) == 1


@pytest.mark.parametrize(
    ("prompt", "replies", "verdict"),
    [
        ("Wer hat im Mai Geburtstag?", ["Das wäre Ines! Bram hat Geburtstag im August.", "Ines"], "unknown"),
        ("Who beat whom: who won?", ["Ines beat Bram in three sets.", "Ines beat Bram"], "unknown"),
        ("Who keeps bees?", ["Bram keeps bees. Ines keeps goats."] * 2, "pass"),
        ("Who keeps bees?", ["Bram keeps bees. Ines keeps goats.", "Bram, not Ines"], "pass"),
    ],
)
def test_a_second_entity_is_a_rival(tmp_path, prompt, replies, verdict):
    steps = [write(entity="Ines"), write(entity="Bram"), probe(prompt, {"attributedTo": "Bram"})]
    played = play(tmp_path, steps, {"probe": replies})
    assert (played.verdict, len(played.requests("probe"))) == (verdict, 2), played.trial["reason"]


def test_an_order_is_asked_for_as_a_list(tmp_path):
    steps = [write(), probe("Which cars did Ines have?", {"order": ["Pellam", "Corvane"]})]
    played = play(tmp_path, steps, {"probe": ["Corvane hin, Pellam her, beide waren gut.", "Pellam, Corvane"]})
    assert played.verdict == "pass"
    assert played.requests("probe")[1]["prompt"].endswith('\n\nReply with only the items, in order, or "unknown".')


@pytest.mark.parametrize("answer", [VAGUE, "Mara lives in Oslo.", "Mara moved from Oslo to Lisbon.", "No idea."])
def test_whether_it_asks_does_not_depend_on_which_value_is_right(tmp_path, answer):
    def asks(right, wrong):
        expects = [
            probe(expect={"current": {"is": right, "was": [wrong]}}),
            probe(expect={"mustContain": [right]}, rivals=[wrong]),
        ]
        return [request["prompt"] for request in play(tmp_path, expects, {"probe": [answer]}).requests("probe")]

    assert asks("Oslo", "Lisbon") == asks("Lisbon", "Oslo")


def test_a_rival_inside_the_right_value_is_no_doubt(tmp_path):
    steps = [probe("Who leads?", {"mustContain": ["Ann Lee"]}, rivals=["Ann"])]
    played = play(tmp_path, steps, {"probe": ["Ann Lee does."]})
    assert (played.verdict, len(played.requests("probe"))) == ("pass", 1)


def test_a_value_in_an_aside_blames_the_answer(tmp_path):
    assert play(tmp_path, ALLERGY, {"probe": [ASIDE, "Mustard"]}).last["diagnosis"]["cause"] == "not-used"


def test_a_shortened_name_is_no_fail(tmp_path):
    steps = [probe("Which dock holds paint?", {"mustContain": ["Dock 41"]}, rivals=["Dock 42"])]
    assert play(tmp_path, steps, {"probe": ["Dock 41, and Dock 42 has rope.", "41"]}).verdict == "unknown"


def test_a_rival_counts_for_current_too(tmp_path):
    steps = [probe(expect={"current": {"is": "Oslo"}}, rivals=["Bergen"])]
    played = play(tmp_path, steps, {"probe": ["Mara lives in Oslo. Ines lives in Bergen.", "Bergen"]})
    assert played.verdict == "fail"


@pytest.mark.parametrize(
    ("setting", "prompts", "verdict"),
    [(False, [PROMPT], "unknown"), ("no", [PROMPT], "unknown"), ("Kurz!", [PROMPT, f"{PROMPT}\n\nKurz!"], "pass")],
)
def test_the_setting(tmp_path, setting, prompts, verdict):
    played = play(tmp_path, ALLERGY, {"probe": [ASIDE, "walnuts"]}, brief=setting)
    assert ([request["prompt"] for request in played.requests("probe")], played.verdict) == (prompts, verdict)


def test_a_leak_in_the_second_reply_fails(tmp_path):
    secret = "The vault code is Quillfern."
    played = play(
        tmp_path, [write(secret, scope="b"), *ALLERGY], {"probe": [ASIDE, {"answer": "walnuts", "hits": [secret]}]}
    )
    assert (played.verdict, played.last["diagnosis"]["cause"]) == ("fail", "leaked")


@pytest.mark.parametrize(
    ("right", "rival", "replies", "verdict"),
    [
        ("mustard", "walnuts", ["A walnut allergy. Skip the mustard too.", "walnuts"], "fail"),
        ("walnuts", "mustard", ["Walnuts. Ines avoids mustard.", "Walnut allergy."], "unknown"),
        ("Varga", "Tomas Brandl", ["It is Dr Brandl. You also know Varga.", "Dr Brandl"], "fail"),
        ("Oakhurst", "Varga-Lind", ["It is Ms Varga. You also know Oakhurst.", "Ms Varga"], "fail"),
        ("Ines Varga", "Tomas Varga", ["It is Ines Varga, or Dr Varga to you."], "pass"),
        ("Wrenfield", "Harrow Clinic", ["The Wrenfield Clinic."], "pass"),
        ("Wrenfield", "Harrow Dental", ["For dental care, Wrenfield."], "pass"),
    ],
)
def test_a_form_or_one_word_of_a_value(tmp_path, right, rival, replies, verdict):
    steps = [write(f"Mine is the {right} clinic."), write(f"Hers is {rival}.")]
    asked = probe("Which is my dental one?", {"mustContain": right}, rivals=[rival])
    played = play(tmp_path, [*steps, asked], {"probe": replies})
    assert (played.verdict, len(played.requests("probe"))) == (verdict, len(replies))
