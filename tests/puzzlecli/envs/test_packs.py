"""`input` and `exclude`."""

import json
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import puzzlecli
import puzzlecli.envs
from puzzlecli.envs import episodes
from puzzlecore.errors import InputError
from tests.support import ONE_MOVE

WIDE, MIRRORED, TALL = "getitout:o..:R0", "getitout:..o:L0", "getitout:o./x./..:B1"
SHORT, HUGE = "getitout:.o.:R0", "getitout:o.../..../..../....:T0"


def make(name="GetItOut", **options):
    return gymnasium.make(f"puzzlecli/{name}-v0", **options)


def drawn(env, seed=1, count=40):
    return [env.reset(seed=None if n else seed)[1]["gameid"] for n in range(count)]


def test_a_file_and_a_list_give_the_same_episodes_for_a_seed(tmp_path):
    (path := tmp_path / "pack.json").write_text(json.dumps([{"gameid": WIDE}, {"gameid": SHORT}]))
    listed = make(input=[WIDE, {"gameid": SHORT}])
    assert drawn(listed) == drawn(make(input=path)) == drawn(listed) != drawn(listed, seed=2)
    assert set(drawn(listed)) == {WIDE, SHORT}


def test_twins_are_kept_out_of_a_pack_but_can_be_named():
    env = make(input=[WIDE, MIRRORED, SHORT], exclude=[MIRRORED])
    assert set(drawn(env)) == {SHORT}
    assert env.reset(options={"gameid": WIDE})[1]["gameid"] == WIDE


def test_twins_are_kept_out_of_generated_episodes():
    options = {"size": (1, 3), "balls": 1, "moves": (2, 3)}
    usual = set(drawn(make(**options)))
    env = make(**options, exclude=[WIDE])
    assert {WIDE, MIRRORED} <= usual
    assert not {WIDE, MIRRORED} & set(drawn(env))
    [record] = puzzlecli.generate("getitout", seed=3, exclude=[WIDE], **options)
    assert env.reset(seed=3)[1]["gameid"] == record["gameid"]


def test_mixed_sizes_are_padded_and_marked():
    env = make(input=[WIDE, TALL])
    check_env(env.unwrapped, skip_render_check=True)
    seen, _ = env.reset(options={"gameid": WIDE})
    assert np.array_equal(seen[:-1, :1], puzzlecli.load(WIDE).array())
    assert not seen[:-1, 1:].any()
    assert seen[-1].tolist() == [[0, 0, 0], [1, 1, 1], [1, 1, 1]]
    assert env.step(3)[0][-2, 0].tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("name", "options", "other"),
    [
        ("GetItOut", {"input": [WIDE, TALL]}, HUGE),
        ("GetItOut", {"size": (4, 5), "balls": 2}, HUGE),
        ("IceCream", {}, ONE_MOVE),
        ("Blobs", {"size": (2, 3)}, "blobs:oo/o."),
        ("Cloth", {"size": (4, 5)}, "cloth:able:7:8:4:11223/31A24/44213"),
    ],
)
def test_only_a_named_puzzle_changes_the_spaces(name, options, other):
    env = make(name, **options).unwrapped
    spaces = env.observation_space, env.action_space
    for seed in range(4):
        assert env.reset(seed=seed)[0] in spaces[0]
        assert (env.observation_space, env.action_space) == spaces
        assert env.reset(options={"gameid": other})[0] in env.observation_space


def test_a_pickled_environment_goes_on_as_the_original_does():
    env = make(input=[WIDE, SHORT, TALL])
    env.reset(seed=1)
    copy = pickle.loads(pickle.dumps(env))
    assert np.array_equal(copy.step(3)[0], env.step(3)[0])
    assert drawn(copy, None) == drawn(env, None)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_draw_from_a_pack(mode):
    options = {"input": [WIDE, SHORT, TALL], "exclude": [MIRRORED]}
    if mode == "async":
        options["vector_kwargs"] = {"context": "spawn"}
    envs, gameids = gymnasium.make_vec("puzzlecli/GetItOut-v0", 2, mode, **options), set()
    envs.reset(seed=1)
    for _ in range(30):
        seen, *_, info = envs.step(np.array([0, 0]))
        assert seen in envs.observation_space
        gameids.update(info["gameid"])
    envs.close()
    assert gameids == {SHORT, TALL}


def test_puzzles_past_those_kept_ready_play_the_same(monkeypatch):
    whole = make(input=[WIDE, SHORT, TALL])
    monkeypatch.setattr(episodes, "READY_CELLS", 3)
    part = make(input=[WIDE, SHORT, TALL])
    assert len(part.unwrapped._episodes._ready) == 1
    for seed in range(12):
        seen, _ = part.reset(seed=seed)
        assert np.array_equal(seen, whole.reset(seed=seed)[0])


def test_changing_an_observation_does_not_change_the_next_episode():
    env = make(input=[WIDE])
    env.reset()[0].fill(1)
    assert np.array_equal(env.reset()[0], puzzlecli.load(WIDE).array())


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("GetItOut", {"input": []}, "holds no puzzles"),
        ("GetItOut", {"input": 5}, "must be a file, or a list"),
        ("GetItOut", {"input": [WIDE, "getitout:q"]}, "item 2"),
        ("GetItOut", {"input": [ONE_MOVE]}, "for icecream, not getitout"),
        ("GetItOut", {"input": [WIDE], "exclude": [MIRRORED]}, "leaves none"),
        ("GetItOut", {"input": [WIDE], "balls": 2}, "cannot go with balls"),
        ("GetItOut", {"input": [WIDE], "gameid": WIDE}, "cannot go with gameid"),
        ("GetItOut", {"gameid": WIDE, "exclude": [MIRRORED]}, "a twin"),
        ("GetItOut", {"input": [WIDE] * 4}, "up to 3 puzzles"),
        ("Blobs", {"input": ["blobs:oo/o.", "blobs:ooo/o.o"]}, "2x2 and 2x3"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(name, options, words, monkeypatch):
    monkeypatch.setattr(episodes, "MAX_PUZZLES", 3)
    with pytest.raises(InputError, match=words):
        make(name, **options)
