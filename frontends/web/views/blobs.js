/** Playing Blobs: split, choose, move and grow. */

import { STEPS } from "../page/drawing.js";
import { cellName, cellNames } from "../page/words.js";
import { Blobs } from "../rules/blobs.js";
import { BlobsDrawing } from "./blobs_drawing.js";
import { RoundDraft } from "./round_draft.js";
import { centreOf } from "./squares.js";

/** @type {import("../page/types.js").Parse} */
export const parse = (body) => new Blobs(body);

/** @typedef {import("./blobs_drawing.js").State} State */
/** @typedef {import("./blobs_drawing.js").Round} Round */

/**
 * @param {Blobs} puzzle
 * @param {import("../page/types.js").Stage<State, Round>} stage
 * @returns {import("../page/types.js").View<State, Round>}
 */
export function makeView(puzzle, stage) {
  const { rows, cols } = puzzle;
  const drawing = new BlobsDrawing(puzzle, stage);
  let draft = new RoundDraft(stage.state(), rows, cols);
  /** @type {import("./round_draft.js").Mover | undefined} */
  let chosen;
  /** Whether Esc has just been pressed, after which Tab leaves the board. */
  let released = false;

  const playing = () => !puzzle.over(stage.state()) && draft.blobs.length > 0;

  /** Show a change to the round that is being made. */
  function changed() {
    released = false;
    if (draft.isSplit) drawing.drawSplit(draft, chosen);
    else drawing.drawWhole(draft.blobs, undefined, false);
    let news = draft.isSplit ? "Split." : "Not split.";
    if (chosen) {
      const shape = chosen.axis ? "Wide" : "Tall";
      const [from, at] = [chosen.blob, draft.cellOf(chosen)].map((cell) => cellName(cell, cols));
      news = `${shape} blob from ${from}, now at ${at}.`;
    }
    stage.changed(news);
  }

  /** @param {() => void} change */
  const thenLetGo = (change) => () => {
    change();
    chosen = undefined;
    changed();
  };

  function release() {
    chosen = undefined;
    changed();
    released = true;
  }

  function splitOrGrow() {
    if (!draft.isSplit) {
      draft.split();
      changed();
    } else if (draft.waiting.length) {
      stage.refuse("Some small blobs are still waiting. Move them, or Leave the rest.");
    } else if (String(puzzle.step(stage.state(), draft.round)) === String(draft.blobs)) {
      stage.refuse("That would change nothing. Move a small blob first.");
    } else {
      stage.play(draft.round);
    }
  }

  /** @param {number} by */
  function chooseNext(by) {
    const { leaders } = draft;
    const at = leaders.findIndex((mover) => chosen && draft.lineOf(mover) === draft.lineOf(chosen));
    draft.split();
    chosen = leaders.at(at < 0 ? Math.min(by, 0) : (at + by) % leaders.length);
    changed();
  }

  /** @param {number[]} point */
  const cellAt = ([x, y]) =>
    x < 0 || y < 0 || x >= cols || y >= rows ? -1 : Math.floor(y) * cols + Math.floor(x);

  /** The small blobs in the square at a point, nearest first. @param {number[]} point */
  function moversAt(point) {
    const distance = (/** @type {number[]} */ [x, y]) => Math.hypot(x - point[0], y - point[1]);
    const here = drawing.layOut(draft).filter(({ cell }) => cell === cellAt(point));
    return here.sort((a, b) => distance(a.centre) - distance(b.centre)).map(({ mover }) => mover);
  }

  /** @param {number} x @param {number} y */
  function click(x, y) {
    const place = [Math.floor(y), Math.floor(x)];
    if (!draft.isSplit) {
      if (draft.blobs.includes(cellAt([x, y]))) draft.split();
    } else if (
      chosen &&
      cellAt([x, y]) >= 0 &&
      place[1 - chosen.axis] === draft.homeOf(chosen)[1 - chosen.axis]
    ) {
      draft.send(chosen, place[chosen.axis]);
      chosen = undefined;
    } else {
      chosen = moversAt([x, y]).at(0);
    }
    changed();
  }

  /** The draft's steps before the drag, which adds only one however far it wanders. */
  let undragged = draft.steps;
  const dragging = {
    /**
     * Of the halves in a square, take the one that moves the way of the drag.
     * @param {number[]} from
     * @param {number[]} to
     */
    grab(from, to) {
      const axis = Number(Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]));
      const here = moversAt(from);
      if (!here.length) return false;
      chosen = here.find((mover) => mover.axis === axis) ?? here[0];
      draft.split();
      undragged = [...draft.steps];
      changed();
      return true;
    },
    /** @param {number[]} to */
    move([x, y]) {
      if (!chosen) return;
      const goal = Math.max(0, Math.min(draft.size[chosen.axis] - 1, Math.floor(chosen.axis ? x : y)));
      if (goal === draft.goals.get(draft.lineOf(chosen))) return;
      draft.steps = [...undragged];
      draft.send(chosen, goal);
      drawing.drawSplit(draft, chosen);
    },
    /** @param {boolean} kept */
    drop(kept) {
      if (!kept && chosen) draft.steps = undragged;
      chosen = undefined;
      changed();
    },
  };

  return {
    grid: drawing.grid,
    pace: 1250,
    layout: `Rings: ${cellNames(puzzle.target, cols)}. Tab chooses a blob; Escape and then Tab leaves the board.`,
    describe: (blobs) => `Blobs: ${cellNames(blobs, cols)}.`,
    prompt() {
      if (!draft.isSplit) return "Cover exactly the rings. Split to begin a round.";
      if (chosen) return "Choose a blue square to move there, or use the arrows.";
      return draft.waiting.length
        ? "Drag or choose a small blob to move it, or Leave the rest."
        : "Now Grow.";
    },
    draw(blobs, step) {
      drawing.drawWhole(blobs, step, draft.isSplit);
      draft = new RoundDraft(blobs, rows, cols);
      chosen = undefined;
    },
    actions: [
      {
        label: () => (draft.isSplit ? "Grow" : "Split"),
        key: "Enter",
        run: splitOrGrow,
        enabled: playing,
        lit: () => !draft.isSplit || !draft.waiting.length,
        once: true,
      },
      {
        label: () => "Leave the rest",
        key: "K",
        run: thenLetGo(() => draft.leaveTheRest()),
        enabled: () => draft.isSplit && draft.waiting.length > 0,
      },
      { label: () => "Previous blob", key: "Shift+Tab", run: () => chooseNext(-1), enabled: playing },
      { label: () => "Next blob", key: "Tab", run: () => chooseNext(1), enabled: playing },
      {
        label: () => "Let go, so that Tab leaves the board",
        key: "Esc",
        run: release,
        enabled: playing,
        keyOnly: true,
      },
    ],
    tab(by) {
      const used = !released && playing();
      released = false;
      if (used) chooseNext(by);
      return used;
    },
    inPlay: () => (chosen ? [centreOf(draft.cellOf(chosen), cols)] : []),
    hint(round) {
      draft.sendAll(round);
      chosen = undefined;
      drawing.drawSplit(draft, chosen);
      return "the small blobs are in place, so Grow";
    },
    dragging,
    arrowsEnabled: () => chosen !== undefined,
    arrow(key) {
      // An arrow across the chosen blob's line moves its other half.
      const axis = Number("LR".includes(key));
      chosen = draft.movers.find((mover) => mover.blob === chosen?.blob && mover.axis === axis);
      if (chosen) draft.send(chosen, draft.placeOf(chosen)[axis] + STEPS[key][axis]);
      changed();
    },
    click,
    draft: {
      canUndo: () => draft.isSplit,
      canRedo: () => draft.undone.length > 0,
      undo: thenLetGo(() => draft.undo()),
      redo: thenLetGo(() => draft.redo()),
      save: () => (draft.isSplit ? [...draft.goals] : undefined),
      restore(saved) {
        draft.restore(saved);
        if (draft.isSplit) drawing.drawSplit(draft, chosen);
      },
    },
  };
}
