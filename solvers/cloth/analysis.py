"""Judging cloth puzzles."""

import dataclasses
from collections.abc import Mapping

from puzzlecore.games.cloth import MAX_CLICKS, MAX_METER, Cloth
from puzzlecore.games.cloth.ranks import COLOURS
from puzzlecore.games.puzzle import replay
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.analysis import Analysis
from solvers.cloth.greedy import by_greedy_clicks
from solvers.cloth.par import par, play_by_sight
from solvers.effort import mean_of_runs, too_much


class ClothAnalysis(Analysis[Cloth]):
    def effort(self, puzzle: Cloth, budget: Budget) -> int | None:
        """The clicks that it takes to fill the meter by always cutting the most, with no limit."""
        endless = dataclasses.replace(puzzle, click_limit=MAX_CLICKS + MAX_METER)

        def run(rng: Rng) -> int | None:
            state = endless.start
            while not endless.over(state):
                if too_much(state.clicks * puzzle.size.area // 10, budget):
                    return None
                clicks = rng.shuffled(list(endless.legal_moves(state)))
                state = endless.step(
                    state, max(clicks, key=lambda c: endless.effect(state, c).meter)
                )
            return state.clicks if endless.won(state) else None

        return mean_of_runs(run)

    def par(self, puzzle: Cloth, budget: Budget | None = None) -> int | None:
        return par(puzzle, budget or Budget())

    def par_solution(self, puzzle: Cloth) -> str | None:
        outcome = play_by_sight(puzzle, Budget())
        return puzzle.write_moves(outcome.clicks) if outcome and puzzle.won(outcome.end) else None

    def extras(self, puzzle: Cloth, budget: Budget) -> Mapping[str, int | None]:
        start, greedy = puzzle.start, by_greedy_clicks(puzzle, budget)
        groups = [
            puzzle.effect(start, cell).meter
            for cell in puzzle.legal_moves(start)
            if start.at(cell) in COLOURS
        ]
        greedy_score = replay(puzzle, greedy.moves).end.score if greedy.status == "solved" else None
        return {
            "greedy_score": greedy_score,
            "groups": len(groups),
            "largest_group": max(groups, default=0),
        }
