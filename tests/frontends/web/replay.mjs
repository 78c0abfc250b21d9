// Reads [GameID, solution] pairs, and prints what the page's rules make of every move.

import { readFileSync, readdirSync } from "node:fs";
import { IllegalMoveError, InputError } from "../../../frontends/web/rules/errors.js";
import { readGameId } from "../../../frontends/web/rules/gameid.js";

globalThis.matchMedia = () => ({}); // The views ask for it as they load.
const views = new URL("../../../frontends/web/views/", import.meta.url);
const modules = {};
for (const file of readdirSync(views).filter((name) => name.endsWith(".js"))) {
  modules[file.slice(0, -".js".length)] = await import(new URL(file, views));
}

function replay([gameid, solution]) {
  let puzzle;
  try {
    puzzle = readGameId(gameid, modules);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
  const describe = (state) => [
    puzzle.board(state),
    ...["won", "lost", "over", "loss", "score"].map((name) => puzzle[name](state)),
  ];
  let state = puzzle.start;
  const [moves, states] = [puzzle.readMoves(solution), [describe(state)]];
  for (const move of moves) {
    try {
      state = puzzle.step(state, move);
      states.push(describe(state));
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      states.push("illegal");
    }
  }
  return { gameid: puzzle.gameid, solution: puzzle.writeMoves(moves), states };
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(replay)));
