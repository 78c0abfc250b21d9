import json
from pathlib import Path

import pytest

from generators.packs import CAMPAIGNS, MIXED_PACKS, classic_names, pack_path
from tests.support import run

CHECKS = {
    "icecream": "--optimal --unique --tight --ramp --distinct",
    "getitout": "--optimal --unique --tight --ramp --distinct",
    "blobs": "--optimal --distinct",
    "cloth": "--replay-only",
    "cloth-classic": "--replay-only",
    "hardest": "--optimal",
}


@pytest.mark.parametrize("name", [*CAMPAIGNS, *MIXED_PACKS, *classic_names()])
def test_each_pack_keeps_to_its_design(name):
    checks = "--strict", "--require-solution", *CHECKS.get(name, "--optimal").split()
    result = run("validate", "--input", pack_path(name), *checks)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("game", CAMPAIGNS)
def test_a_campaign_has_thirty_named_levels_and_starts_by_teaching(game):
    levels = [json.loads(line) for line in Path(pack_path(game)).read_text().splitlines()]
    assert len({level["name"] for level in levels}) == len(levels) >= 30
    assert {(level["game"], level["pack"]) for level in levels} == {(game, levels[0]["pack"])}
    assert all(level["notes"] for level in levels[:6])
