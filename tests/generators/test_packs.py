import json
from pathlib import Path

import pytest

from generators.packs import PACKS, pack_path
from tests.support import run_json


@pytest.mark.parametrize("name", PACKS)
def test_every_solution_in_a_pack_is_the_best(name):
    records = run_json("validate", "--input", pack_path(name), "--optimal")
    assert {record["optimal"] for record in records} == {True}
    assert all(record["name"] for record in records)


def test_a_dozen_named_blob_levels_rise_from_one_round():
    levels = [json.loads(line) for line in Path(pack_path("blobs")).read_text().splitlines()]
    rounds = [level["moves"] for level in levels]
    assert len({level["name"] for level in levels}) == 12
    assert rounds == sorted(rounds)
    assert rounds[0] == 1
