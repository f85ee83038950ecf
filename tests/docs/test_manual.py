"""Every example in the manual is run, with `CI` set, and every link leads somewhere.

A block after `<!-- file: NAME -->` is saved under that name. Each line of a `sh` block must exit 0, or N if its
comment says `exits N`. A `console` block needs more than a test has, so only its commands and flags are checked.
Each line of a block after `<!-- output -->` must be in what the last command printed, up to any `…`.
"""

import importlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import yaml

from harness.cli.config_file import config_format
from harness.cli.main import COMMANDS
from harness.job.adapter_choice import check_adapter
from harness.parsing.key_types import validate
from harness.parsing.yaml_documents import read_documents
from harness.scenario.expectations import load_thresholds
from harness.scenario.loader import load_scenarios
from harness.tools.explore.facts_file import load_words
from tests.docs.chat_memory import ChatMemory
from tests.support.command import ROOT, Outcome, environment, run_harness
from tests.support.misbehave import reply
from tests.support.service import Service

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GETTING_STARTED = ROOT / "docs" / "getting-started.md"
BLOCK = re.compile(r"^(?:<!-- (?:file: (\S+)|(output)) -->\n)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# A command whose words need nothing of a shell: no variable, pattern, pipe or redirection.
PLAIN_COMMAND = re.compile(r"harness ([\w ./:,='\"-]+?)( +#.*)?")
OPINION = {"verdict": "fail", "reason": "for the test"}


def check_yaml(path):
    keys = next(yaml.safe_load_all(path.read_text("utf-8")))
    if "type" in keys:
        check_adapter(path)
    elif "steps" in keys:
        load_scenarios([path])
    elif "facts" in keys:
        load_words(path)
    elif "adapter" in keys:
        validate(config_format(), next(read_documents(path.read_text("utf-8"), path.name)))
    else:
        load_thresholds(path)


def check_flags(line):
    words = shlex.split(line.removeprefix("$ "), comments=True)
    if words[:1] == ["make"]:
        assert f"\n{words[1]}:" in (ROOT / "Makefile").read_text("utf-8")
    elif words[:1] == ["harness"]:
        assert words[1] in COMMANDS
        command = getattr(importlib.import_module(f"harness.cli.{COMMANDS[words[1]]}"), f"{words[1]}_command")
        own_words = words[: words.index("||")] if "||" in words else words
        assert {word for word in own_words if word.startswith("-")} <= {
            flag for it in command.params for flag in it.opts + it.secondary_opts
        }


def run_line(line, folder, env):
    if plain := PLAIN_COMMAND.fullmatch(line):
        return run_harness(*shlex.split(plain[1]), cwd=folder, env=env)
    done = subprocess.run(line, shell=True, cwd=folder, env=environment(env), capture_output=True, text=True)
    return Outcome(done.returncode, done.stdout, done.stderr)


def run_examples(page, folder, env):
    env = {"CI": "true", "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", **env}
    printed = ""
    for name, is_output, language, body in BLOCK.findall(page.read_text("utf-8")):
        path = folder / (name or "example.yaml")
        if name or language == "yaml":
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(body, "utf-8")
        if language == "yaml":
            check_yaml(path)
        for line in body.replace("\\\n", " ").splitlines():
            if is_output:
                assert line.partition("…")[0] in printed, printed
            elif language == "console" and line.startswith("$ "):
                check_flags(line)
            elif language == "sh" and (exported := re.match(r"export (\w+)=(\S+)", line)):
                env[exported[1]] = exported[2]
            elif language == "sh" and line.strip():
                done = run_line(line, folder, env)
                stated = re.search(r"#.*exits (\d+)", line)
                assert done.code == (int(stated[1]) if stated else 0), f"{line}\n{done.text}"
                printed = done.text


def test_getting_started_works_in_an_empty_folder(tmp_path):
    with ChatMemory(port=0) as memory:
        threading.Thread(target=memory.serve_forever, args=(0.02,), daemon=True).start()
        try:
            run_examples(GETTING_STARTED, tmp_path, {"MEMORY_URL": memory.url})
        finally:
            memory.shutdown()
    assert memory.users == {}


@pytest.mark.parametrize("page", [page for page in PAGES if page != GETTING_STARTED], ids=lambda page: page.name)
def test_examples(page, tmp_path):
    for folder in ("scenarios", "adapters", "docs/examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    with Service() as memory, Service("stale") as stale, Service() as model:
        model.on("other", reply(200, {"choices": [{"message": {"content": json.dumps(OPINION)}}]}), always=True)
        env = {
            "MEMORY_URL": memory.url,
            "MEMORY_TOKEN": "a-token-for-the-manual",
            "STALE_SERVICE_URL": stale.url,
            "JUDGE_URL": f"{model.url}/v1",
            "JUDGE_MODEL": "any",
            "JUDGE_KEY": "a-key-for-the-manual",
        }
        run_examples(page, tmp_path, env)

    if page.name == "scoring.md":
        _presence, asked = model.seen
        assert (asked.target, asked.headers["authorization"]) == ("/v1/chat/completions", "Bearer a-key-for-the-manual")
        assert "Oslo" in json.loads(asked.body["messages"][1]["content"])["rubric"]
        results = json.loads((tmp_path / "judged" / "results.json").read_text("utf-8"))
        assert (results["verdict"], results["judge"]["errors"]) == ("pass", 0)
        assert results["judge"]["disagreed"] == 2


def test_the_demo_works_with_ci_set(tmp_path):
    shutil.copytree(ROOT / "scenarios/forgetting", tmp_path / "scenarios/forgetting")
    command = re.search(r"^demo:.*\n\t\$\(BIN\)/(.*)", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)[1]
    assert run_line(f"{command} --dry-run", tmp_path, {"CI": "true"}).code == 0


def test_the_gitlab_pipeline_uses_real_flags():
    pipeline = yaml.safe_load((ROOT / "docs/examples/gitlab-ci.yml").read_text("utf-8"))
    jobs = [job for job in pipeline.values() if "script" in job]
    assert jobs
    for line in (line for job in jobs for line in job["script"] + job.get("after_script", [])):
        check_flags(line)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"`[^`\n]+`", "", BLOCK.sub("", page.read_text("utf-8")))
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
