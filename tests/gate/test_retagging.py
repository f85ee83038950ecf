def test_a_scenario_keeps_its_baseline_when_its_tags_change(project):
    project.settle(a="f")
    file = project.folder / "suite" / "a.yaml"
    untagged = file.read_text()
    for tags in ("[smoke]", "[smoke, slow]", "[]"):
        file.write_text(f"tags: {tags}\n{untagged}")
        done = project.night(a="f")
        assert (done.code, done.json["scenarios"][0]["change"]) == (0, "same")
