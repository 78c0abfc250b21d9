"""The page's search is a second copy, so what it proves is held to what the solvers prove."""

import json
import os
import random
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from frontends.web.linking import ROOT, Linker
from puzzlecore.games.notation import read_gameid
from solvers import solve
from tests import support

pytestmark = pytest.mark.skipif(
    not (shutil.which("node") or os.environ.get("CI")), reason="needs Node.js"
)


def found_by_the_page(positions):
    command = ["node", Path(__file__).with_name("search.mjs")]
    return json.loads(subprocess.check_output(command, input=json.dumps(positions), text=True))


def best_of(found):
    assert found["status"] != "unknown"
    return len(found["moves"]) if found["status"] == "solved" else None


def getitout(rows, cols, balls, closed, doors):
    cells = ["o" if at in balls else "x" if at in closed else "." for at in range(rows * cols)]
    picture = "/".join("".join(cells[at : at + cols]) for at in range(0, len(cells), cols))
    return f"getitout:{picture}:{','.join(doors)}"


def doors_at_random(rng, rows, cols, share):
    sides = {"T": cols, "B": cols, "L": rows, "R": rows}
    doors = [f"{side}{along}" for side, length in sides.items() for along in range(length)]
    return rng.sample(doors, max(1, round(share * len(doors))))


def random_icecream(rng):
    return str(rng.randrange(4)) + "".join(rng.choices("0123456789", k=28))


def random_getitout(rng):
    rows, cols = rng.randint(1, 9), rng.randint(1, 9)
    balls, closed = (rng.choices(range(rows * cols), k=rng.randint(1, 7)) for _ in range(2))
    return getitout(rows, cols, balls, closed, doors_at_random(rng, rows, cols, rng.random()))


def crowded_getitout(rng):
    """More balls than one word has bits."""
    balls = rng.sample(range(100), rng.randint(33, 64))
    return getitout(10, 10, balls, [], doors_at_random(rng, 10, 10, rng.uniform(0.8, 1)))


def getitout_behind_a_row(rng):
    """The first 32 balls can leave at once, so that those of the second word decide Best."""
    balls = [*range(32), *rng.sample(range(64, 32 * 14), 8)]
    doors = [*(f"T{col}" for col in range(32)), *doors_at_random(rng, 14, 32, 0.5)]
    closed = rng.sample(range(32, 64), 16)
    return getitout(14, 32, balls, closed, doors)


def wander(rng, puzzle):
    """Some keys, of which few lose, and where they lead."""
    state, played = puzzle.start, ""
    for _ in range(rng.choice((0, 0, 1, 3, 10))):
        if puzzle.over(state):
            break
        safe = [key for key in "UDLR" if not puzzle.lost(puzzle.step(state, key))]
        played += rng.choice(safe if safe and rng.random() < 0.9 else "UDLR")
        state = puzzle.step(state, played[-1])
    return played, state


@pytest.mark.parametrize(
    ("make", "count", "kinds"),
    [
        (random_icecream, 1000, {"start", "midway", "unsolvable"}),
        (random_getitout, 2500, {"start", "midway", "unsolvable", "lost", "won"}),
        (crowded_getitout, 150, {"start", "midway", "unsolvable"}),
        (getitout_behind_a_row, 100, {"start", "midway"}),
    ],
)
def test_best_is_the_solvers_best(make, count, kinds):
    rng, seen = random.Random(1), Counter()
    puzzles = [read_gameid(make(rng)) for _ in range(count)]
    plays = [(puzzle, *wander(rng, puzzle)) for puzzle in puzzles]
    findings = found_by_the_page([(puzzle.gameid, played) for puzzle, played, _ in plays])
    for (puzzle, played, state), found in zip(plays, findings, strict=True):
        answer = solve(puzzle, "astar", state=state)
        assert answer.proved
        best = len(answer.moves) if answer.status == "solved" else None
        assert best_of(found) == best, (puzzle.gameid, played)
        if best is None:
            seen["lost" if puzzle.lost(state) else "unsolvable"] += 1
            continue
        seen["won" if best == 0 else "midway" if played else "start"] += 1
        for key in found["moves"]:
            state = puzzle.step(state, key)
        assert puzzle.won(state), (puzzle.gameid, played)
    assert all(seen[kind] >= count // 100 for kind in kinds), seen


def test_the_packs_and_large_boards_are_proved():
    games = ("icecream", "getitout")
    packs = [support.ROOT / f"generators/packs/{name}.jsonl" for name in (*games, "hardest")]
    levels = [json.loads(line) for pack in packs for line in pack.read_text().splitlines()]
    bests = {each["gameid"]: each["moves"] for each in levels if each["game"] in games}
    for case in [*support.cases("getitout"), *support.cases("getitout-large")[-2:]]:
        bests[case["gameid"]] = case["best"]
    findings = found_by_the_page([(gameid, "") for gameid in bests])
    assert dict(zip(bests, map(best_of, findings), strict=True)) == bests


def test_a_board_with_too_many_positions_is_given_up():
    rng = random.Random(40)  # Few random boards are hard enough.
    balls = rng.sample(range(64 * 64), 64)
    gameid = getitout(64, 64, balls, [], doors_at_random(rng, 64, 64, 0.35))
    assert found_by_the_page([(gameid, "")]) == [{"status": "unknown"}]


def run_linked(code):
    """What some code prints, with the modules joined as they are in a page."""
    linker = Linker()
    paths = ("search/runner.js", "search/icecream.js", "search/getitout.js", "rules/getitout.js")
    runner, _, balls, rules = (linker.add(ROOT / path) for path in paths)
    names = f"const {{ runSearch, search, GetItOut }} = {{ ...{runner}, ...{balls}, ...{rules} }};"
    command = ["node", "--input-type=module"]
    script = f"{linker.script}{names}const print = (it) => console.log(JSON.stringify(it));{code}"
    return json.loads(subprocess.check_output(command, input=script, text=True, timeout=60))


def test_the_runner_gives_what_a_search_finds():
    code = """
        const puzzle = new GetItOut("xxx/o.x/x..:R2");
        print(await runSearch(search(puzzle, puzzle.start), new AbortController().signal));
    """
    assert run_linked(code) == {"status": "solved", "moves": [*"RDRR"]}


def test_other_work_runs_during_a_search_and_can_abort_it():
    code = """
        const control = new AbortController();
        let late = 0;
        function* endless() {
            setTimeout(() => control.abort());
            for (;;) yield (late += control.signal.aborted);
        }
        const found = await runSearch(endless(), control.signal);
        print([found, await runSearch(endless(), control.signal), late]);
    """
    assert run_linked(code) == [{"status": "unknown"}, {"status": "unknown"}, 0]


def test_a_win_that_the_rules_refuse_is_not_given():
    code = """
        const puzzle = new GetItOut("xxx/o.x/x..:R2");
        puzzle.won = () => false;
        print(await runSearch(search(puzzle, puzzle.start)));
    """
    assert run_linked(code) == {"status": "unknown"}
