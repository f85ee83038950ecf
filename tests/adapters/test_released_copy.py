"""The manual tells users to copy a bundled Python adapter, so their copies have to keep working."""

import shutil
from pathlib import Path

from tests.support.staging import ended, move, save_scenarios, started

MEM0 = """
class Memory:
    rows = {}

    def add(self, text, user_id, metadata, infer):
        self.rows[user_id] = text
        return {"results": [{"id": user_id}]}

    def update(self, memory_id, text):
        self.rows[memory_id] = text

    def search(self, prompt, filters, top_k):
        return {"results": [{"id": "1", "memory": self.rows[filters["user_id"]], "created_at": None}]}

    def delete_all(self, user_id):
        del self.rows[user_id]
"""


def test_a_copy_of_the_first_releases_mem0_adapter_still_plays(tmp_path):
    shutil.copy(Path(__file__).parent / "released" / "mem0_library.py", tmp_path)
    (tmp_path / "mem0.py").write_text(MEM0)
    save_scenarios(tmp_path, {"one": move()})
    with started(
        tmp_path, "replay", "cases.yaml", "--out", "run", "--adapter", "mem0_library.py:Mem0Library"
    ) as process:
        run = ended(process, tmp_path)
    assert (run.code, run.verdicts, run.leftovers) == (0, {"one": "pass"}, set())
