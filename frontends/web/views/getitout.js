/** Drawing Get It Out. */

import { DEGREES, STEPS, box, floorColour, glide, group } from "../page/drawing.js";
import { cellNames, counted } from "../page/words.js";
import { GetItOut } from "../rules/getitout.js";
import { search as shortestWin } from "../search/getitout.js";
import { centreOf, squareGrid } from "./squares.js";

/** @type {import("../page/types.js").Parse} */
export const parse = (body) => new GetItOut(body);

export const search = shortestWin;
/** Any step can be retraced, and a ball that has left is in nobody's way. */
export const noDeadEnds = true;

/** @typedef {GetItOut["start"]} State */

/** @type {Record<string, string>} */
const OUTWARD = { T: "U", B: "D", L: "L", R: "R" };
/** @type {Record<string, string>} */
const SIDES = { T: "above column", B: "below column", L: "left of row", R: "right of row" };

/**
 * @param {GetItOut} puzzle
 * @param {import("../page/types.js").Stage<State, string>} stage
 * @returns {import("../page/types.js").View<State, string>}
 */
export function makeView(puzzle, stage) {
  const { wall, impact } = stage.game.measures;
  const { rows, cols } = puzzle;
  const grid = squareGrid(puzzle, wall);

  /**
   * Mark a square, or the part of it that lies in the wall if it is off the board.
   * @param {SVGElement} parent @param {number[]} cell Row and column.
   * @param {string} colour @param {string} sprite @param {number} degrees
   */
  function mark(parent, [row, col], colour, sprite, degrees = 0) {
    const [left, top] = [Math.max(col, -wall), Math.max(row, -wall)];
    const width = Math.min(col + 1, cols + wall) - left;
    const height = Math.min(row + 1, rows + wall) - top;
    box(parent, colour, left, top, width, height);
    const centre = [left + width / 2, top + height / 2];
    stage.place(parent, sprite, centre, Math.min(width, height), degrees);
  }

  box(stage.root, "frame", ...grid.frame, (wall * 2) / 3);
  box(stage.root, "recess", 0, 0, cols, rows);
  const closed = [];
  for (let cell = 0; cell < rows * cols; cell++) {
    const [x, y] = centreOf(cell, cols);
    if (puzzle.floor.has(cell)) {
      box(stage.root, floorColour(cell, cols), x - 0.5, y - 0.5, 1, 1);
    } else {
      box(stage.root, "closed", x - 0.465, y - 0.465, 0.93, 0.93, 0.125);
      closed.push(cell);
    }
  }
  for (const door of puzzle.doors) {
    const along = Number(door.slice(1));
    /** @type {Record<string, number[]>} */
    const outside = { T: [-1, along], B: [rows, along], L: [along, -1], R: [along, cols] };
    mark(stage.root, outside[door[0]], "goal", "chevron", DEGREES[OUTWARD[door[0]]]);
  }
  const doors = [...puzzle.doors].map((door) => `${SIDES[door[0]]} ${door.slice(1)}`);
  const pieces = group(stage.root);

  /** @param {State} state */
  function drawCrashed({ balls, crashes }) {
    for (const { into } of crashes) mark(pieces, into, "danger", "cross");
    for (const ball of balls) {
      const [x, y] = centreOf(ball, cols);
      const into = crashes.find((crash) => crash.ball === ball)?.into;
      const [toX, toY] = into ? [into[1] + 0.5, into[0] + 0.5] : [x, y];
      const centre = [x + (toX - x) * impact, y + (toY - y) * impact];
      stage.place(pieces, into ? "crashed ball" : "ball", centre);
    }
  }

  /** @param {State} before @param {string} key */
  function drawRolling(before, key) {
    const [down, right] = STEPS[key];
    for (const ball of before.balls) {
      const [x, y] = centreOf(ball, cols);
      const goal = [x + right, y + down];
      const leaves = goal[0] < 0 || goal[0] > cols || goal[1] < 0 || goal[1] > rows;
      const path = [[x, y], leaves ? [...goal, 0] : goal];
      glide(stage.place(pieces, "ball", goal), leaves ? 240 : 120, path);
    }
  }

  return {
    grid,
    pace: 280,
    swipes: true,
    arrow: stage.play,
    layout: `Doors: ${doors.join("; ")}. Dark squares: ${cellNames(closed, cols)}.`,
    describe: ({ balls }) => `${counted(balls.length, "ball")} left: ${cellNames(balls, cols)}.`,
    inPlay: ({ balls, crashes }) =>
      (crashes.length ? crashes.map(({ ball }) => ball) : balls).map((ball) => centreOf(ball, cols)),
    prompt: () => "Bring every ball out through a green door.",
    readings({ balls }) {
      const all = puzzle.start.balls.length;
      return [{ label: "Out", value: `${all - balls.length}/${all}` }];
    },
    draw(state, step) {
      pieces.replaceChildren();
      if (state.crashes.length) drawCrashed(state);
      else if (step) drawRolling(step.before, step.move);
      else for (const ball of state.balls) stage.place(pieces, "ball", centreOf(ball, cols));
    },
  };
}
