"""What a scenario with `together` catches does not depend on which thread wins."""

NAMES = ["ash", "elm", "oak", "yew", "fir", "bay"]


def test_only_the_last_write_in_the_file_lags(harness, tmp_path):
    writes = ", ".join(f"{{write: Mara planted {name}.}}" for name in NAMES)
    for name in NAMES:
        probe = f"{{prompt: Mara, expect: {{mustContain: {name}}}}}"
        (tmp_path / f"{name}.yaml").write_text(f"id: {name}\nsteps: [{{together: [{writes}]}}, {{probe: {probe}}}]")
    caught = harness("audit", ".", "--json").json["caughtBy"]
    assert (caught["lagging-index"], caught["lost-and-undeleted"]) == (["bay"], ["ash"])
    assert caught["lost-concurrent-writes"]
