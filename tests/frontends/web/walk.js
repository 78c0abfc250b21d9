/** The web part of the fifth game, for walks along one open row. */

import { box } from "puzzlecli/page/drawing.js";
import { squareGrid } from "puzzlecli/views/squares.js";

export function parse(row) {
  const won = (col) => row[col] === "f";
  return {
    game: "walk",
    gameid: `walk:${row}`,
    moveName: "step",
    rows: 1,
    cols: row.length,
    start: row.indexOf("o"),
    step: (col, key) => col + ({ L: -1, R: 1 }[key] ?? 0),
    won,
    over: won,
    lost: () => false,
    loss: () => null,
    score: () => null,
    readMoves: (text) => [...text],
    writeMoves: (moves) => moves.join(""),
  };
}

export function makeView(puzzle, stage) {
  return {
    grid: squareGrid(puzzle, 0),
    pace: 200,
    layout: "One row.",
    arrow: stage.play,
    describe: (col) => `At column ${col}.`,
    prompt: () => "Reach the flag.",
    draw(col) {
      stage.root.replaceChildren();
      box(stage.root, "piece", col, 0, 1, 1);
    },
  };
}
