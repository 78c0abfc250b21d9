import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import puzzlecli
import puzzlecli.envs
from tests.support import ONE_MOVE, TWO_BALLS

OPTIONS = {
    "IceCream": {},
    "GetItOut": {"size": (5, 6), "balls": 2},
    "Blobs": {"size": "3x3"},
    "Cloth": {"size": (4, 5)},
}
each_game = pytest.mark.parametrize("name", OPTIONS)


def make(name, **options):
    return gymnasium.make(f"puzzlecli/{name}-v0", **{**OPTIONS[name], **options})


@each_game
def test_gymnasiums_own_check_passes_with_no_warning(name, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "nonesuch")
    check_env(make(name).unwrapped)


@each_game
def test_the_generated_solution_wins(name):
    env, [record] = make(name), puzzlecli.generate(name.lower(), seed=5, **OPTIONS[name])
    _, info = env.reset(seed=5)
    assert info["gameid"] == record["gameid"]
    if name == "Blobs":
        actions = [move.replace("/", ",").split(",") for move in record["solution"].split()]
    elif name == "Cloth":
        actions = [int(move[0]) * 5 + int(move[2]) for move in record["solution"].split()]
    else:
        actions = ["UDLR".index(key) for key in record["solution"]]
    seen, rewards, ended, _, infos = zip(*map(env.step, np.array(actions, int)), strict=True)
    assert (ended.index(True), infos[-1]["won"]) == (len(actions) - 1, True)
    assert sum(rewards) == pytest.approx(record.get("score", 1 - 0.01 * (len(actions) - 1)))
    assert env.unwrapped.position.solution == record["solution"]
    assert np.array_equal(seen[-1], env.unwrapped.position.array())


def test_each_reset_draws_another_puzzle_unless_one_is_named():
    env, fixed = make("IceCream"), make("IceCream", gameid=ONE_MOVE)
    assert len({env.reset()[1]["gameid"] for _ in range(5)}) == 5
    assert {fixed.reset()[1]["gameid"] for _ in range(5)} == {ONE_MOVE}
    assert fixed.unwrapped.action_masks().tolist() == [0, 0, 1, 0]


def test_a_loss_ends_the_episode_and_later_actions_change_nothing():
    env = make("GetItOut")
    seen, _ = env.reset(options={"gameid": TWO_BALLS})
    assert seen in env.observation_space
    assert env.step(0)[1:3] == (-1, True)
    assert env.step(2)[1:3] == (0, True)


def test_a_reset_forgets_the_moves_played():
    env = make("GetItOut", gameid=TWO_BALLS)
    env.reset()
    env.step(2)
    env.reset()
    assert env.unwrapped.position == puzzlecli.load(TWO_BALLS)


def test_a_refused_click_changes_nothing():
    env = make("Cloth", gameid="cloth:master:1:3:5:BX1/111")
    before, info = env.reset()
    assert info["action_mask"].tolist() == [0, 0, 1, 1, 1, 1]
    assert all(np.array_equal(env.step(action)[0], before) for action in (0, 1, -1, 6))


@each_game
@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_wrappers(name, mode):
    options = {"vector_kwargs": {"context": "spawn"}} if mode == "async" else {}
    envs = gymnasium.make_vec(f"puzzlecli/{name}-v0", 2, mode, **OPTIONS[name], **options)
    try:
        assert len(set(envs.reset(seed=1)[1]["gameid"])) == 2
        for _ in range(20):
            assert envs.step(envs.action_space.sample())[0] in envs.observation_space
    finally:
        envs.close()


def test_a_doubtful_gameid_earns_a_warning():
    with pytest.warns(puzzlecli.GameIDWarning, match="padded"):
        make("IceCream").reset(options={"gameid": "30002"})
