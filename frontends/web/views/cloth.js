/** Playing Cloth: pointing at a piece, seeing what a click would do, and cutting. */

import { STEPS } from "../page/drawing.js";
import { counted } from "../page/words.js";
import { Cloth } from "../rules/cloth.js";
import { ClothDrawing } from "./cloth_drawing.js";

/** @type {import("../page/types.js").Parse} */
export const parse = (body) => new Cloth(body);

/** @typedef {import("./cloth_drawing.js").State} State */
/** @typedef {import("./cloth_drawing.js").Click} Click */

const FEW_CLICKS = 3;
const UNCLICKABLE = "BX";
/** @type {Record<string, string>} */
const DOES = { A: "takes what it touches", S: "shuffles the board" };

/**
 * @param {Cloth} puzzle
 * @param {import("../page/types.js").Stage<State, Click>} stage
 * @returns {import("../page/types.js").View<State, Click>}
 */
export function makeView(puzzle, stage) {
  const { rows, cols } = puzzle;
  const { words: names, measures } = stage.game;
  const drawing = new ClothDrawing(puzzle, stage);
  /** @type {[number, number] | undefined} */
  let cursor;
  let byKeys = false;
  /** @type {Click | undefined} */
  let hinted;
  /** What a special piece did in the last click. */
  let report = "";
  /** Whether the piece under the cursor fell there, and was not pointed at. */
  let justCut = false;
  /** Whether the last click was refused. The reason stays up when the finger lifts. */
  let refused = false;

  const clicksLeft = () => puzzle.clickLimit - stage.state().clicks;
  const playing = () => !puzzle.over(stage.state());
  const pieceAt = (/** @type {Click} */ [row, col]) => stage.state().board[row][col];

  function preview() {
    if (!cursor || !playing() || UNCLICKABLE.includes(pieceAt(cursor))) return undefined;
    return puzzle.effect(stage.state(), cursor);
  }

  function drawOverlay() {
    const effect = preview();
    drawing.drawMeter(stage.state().meter, effect?.meter ?? 0);
    if (hinted) drawing.highlight([hinted[0] * cols + hinted[1]], "goal");
    if (!cursor || !playing()) return;
    const first = cursor[0] * cols;
    const cell = first + cursor[1];
    if (effect) drawing.highlight([cell, ...effect.removed, ...effect.sources.keys()], "preview");
    if (effect && clicksLeft() <= 0) {
      drawing.highlight(
        Array.from({ length: cols }, (_, col) => first + col),
        "danger",
      );
    }
    if (byKeys) drawing.highlight([cell], "cursor");
  }

  /** @param {{before: State, move: Click}} step */
  function reportOn({ before, move }) {
    const piece = before.board[move[0]][move[1]];
    const { removed, meter, points, sources } = puzzle.effect(before, move);
    const [name, buttons] = [`The ${names[piece]}`, removed.size - meter];
    if (piece === "A")
      return `${name} took ${counted(removed.size - 1, "piece")} around it, for ${counted(points, "point")}.`;
    if (piece === "S") return `${name} shuffled the board.`;
    if (piece in names) return `${name} turned ${counted(sources.size, "piece")} clockwise.`;
    if (!buttons) return "";
    return `${counted(buttons, names.B)} multiplied that cut by ${2 ** buttons}, to ${counted(points, "point")}.`;
  }

  /** @param {State} state */
  function loss(state) {
    if (!puzzle.lost(state)) return undefined;
    const meter = `the meter at ${state.meter} of ${puzzle.fullMeter}`;
    if (state.clicks > puzzle.clickLimit) {
      return `the meter was not full in ${counted(puzzle.clickLimit, "click")}, so each click tears its row and costs ${measures.tearPenalty} points`;
    }
    return puzzle.over(state)
      ? `nothing is left to click, with ${meter}`
      : `the clicks ran out with ${meter}`;
  }

  function prompt() {
    if (!cursor) return report ? "" : "Choose a group to cut it. Save a big one for last.";
    const [piece, effect] = [pieceAt(cursor), preview()];
    if (!effect) return justCut ? "" : `${names[piece]}: it cannot be clicked.`;
    if (piece in names) return `${names[piece]}: ${DOES[piece] ?? "turns these pieces clockwise"}.`;
    const buttons = effect.removed.size - effect.meter;
    const doubled = buttons ? ` and ${counted(buttons, names.B)}` : "";
    return `${counted(effect.meter, "triangle")}${doubled}: ${counted(effect.points, "point")}.`;
  }

  return {
    grid: drawing.grid,
    pace: 700,
    layout: "Rows of triangles. The arrows move a cursor, and Enter cuts.",
    describe: ({ score, meter }) =>
      `Score ${score}. Meter ${meter} of ${puzzle.fullMeter}. ` +
      `${counted(Math.max(0, clicksLeft()), "click")} left.`,
    prompt: () => `${report} ${prompt()}`.trim(),
    loss,
    inPlay: () => (cursor && byKeys ? [drawing.middle(...cursor)] : []),
    hint(click) {
      [cursor, hinted, byKeys] = [click, click, true];
      drawOverlay();
      return `cut at row ${click[0]}, column ${click[1]}`;
    },
    readings: (state) => [
      { label: "Meter", value: `${state.meter}/${puzzle.fullMeter}` },
      {
        label: "Clicks left",
        value: String(Math.max(0, clicksLeft())),
        tone: clicksLeft() <= FEW_CLICKS && !puzzle.won(state) ? "bad" : undefined,
      },
    ],
    draw(state, step) {
      if (!byKeys) cursor = undefined;
      [hinted, report, justCut] = [undefined, step ? reportOn(step) : "", true];
      drawing.drawPieces(state, step);
      drawOverlay();
    },
    actions: [
      {
        label: () => "Cut",
        key: "Enter",
        run: () => cursor && stage.play(cursor),
        enabled: () => playing() && cursor !== undefined,
        lit: () => true,
        once: true,
      },
    ],
    arrow(key) {
      const [row, col] = cursor ?? [Math.floor(rows / 2), Math.floor(cols / 2)];
      const [down, right] = cursor ? STEPS[key] : [0, 0];
      cursor = [(row + down + rows) % rows, (col + right + cols) % cols];
      [byKeys, justCut] = [true, false];
      drawOverlay();
      const colour = pieceAt(cursor) in names ? "" : `, colour ${pieceAt(cursor)}`;
      stage.changed(`Row ${cursor[0]}, column ${cursor[1]}${colour}.`);
    },
    point(point) {
      const place = point && drawing.placeAt(point[0], point[1]);
      // A cursor that was placed by keys stays, so that the Cut button can be reached.
      if (String(place) === String(cursor) || (!place && byKeys)) return;
      [cursor, byKeys, justCut] = [place, false, false];
      drawOverlay();
      if (place || !refused) stage.changed();
      refused = false;
    },
    click(x, y) {
      const place = drawing.placeAt(x, y);
      if (!place) return;
      refused = UNCLICKABLE.includes(pieceAt(place));
      stage.play(place);
    },
  };
}
