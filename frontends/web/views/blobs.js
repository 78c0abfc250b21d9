/** Playing Blobs: split, choose, move and grow. */

import { STEPS } from "../page/drawing.js";
import { cellName, cellNames } from "../page/words.js";
import { Blobs } from "../rules/blobs.js";
import { BlobsDrawing } from "./blobs_drawing.js";
import { RoundDraft } from "./round_draft.js";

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

  const playing = () => !puzzle.over(stage.state()) && draft.blobs.length > 0;

  /** Show a change to the round that is being made. */
  function changed() {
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

  /** The index of the leader beside the chosen one, which may be past an end. @param {number} by */
  function indexBeside(by) {
    if (!chosen) return by > 0 ? 0 : draft.leaders.length - 1;
    return draft.leaders.map((mover) => draft.lineOf(mover)).indexOf(draft.lineOf(chosen)) + by;
  }

  /** @param {number} by */
  function chooseNext(by) {
    draft.split();
    chosen = draft.leaders.at(indexBeside(by) % draft.leaders.length);
    changed();
  }

  /** @param {number} x @param {number} y */
  function click(x, y) {
    const place = [Math.floor(y), Math.floor(x)];
    const cell = place[0] * cols + place[1];
    if (x < 0 || y < 0 || x >= cols || y >= rows) {
      chosen = undefined;
    } else if (!draft.isSplit) {
      if (draft.blobs.includes(cell)) draft.split();
    } else {
      const distance = (/** @type {number[]} */ centre) => Math.hypot(centre[0] - x, centre[1] - y);
      const here = drawing.layOut(draft).filter((each) => each.cell === cell);
      const nearest = here.sort((a, b) => distance(a.centre) - distance(b.centre)).at(0)?.mover;
      // A neighbour in the chosen blob's own square is being picked, not aimed at.
      const picking = chosen && cell === draft.cellOf(chosen) && nearest !== chosen;
      if (chosen && !picking && place[1 - chosen.axis] === draft.homeOf(chosen)[1 - chosen.axis]) {
        draft.send(chosen, place[chosen.axis]);
        chosen = undefined;
      } else {
        chosen = nearest;
      }
    }
    changed();
  }

  return {
    grid: drawing.grid,
    pace: 1250,
    layout: `Rings: ${cellNames(puzzle.target, cols)}.`,
    describe: (blobs) => `Blobs: ${cellNames(blobs, cols)}.`,
    prompt() {
      if (!draft.isSplit) return "Cover exactly the rings. Split to begin a round.";
      if (chosen) return "Choose a blue square to move there, or use the arrows.";
      return draft.waiting.length ? "Choose a small blob to move, or Leave the rest." : "Now Grow.";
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
      },
      {
        label: () => "Leave the rest",
        key: "K",
        run: thenLetGo(() => draft.leaveTheRest()),
        enabled: () => draft.isSplit && draft.waiting.length > 0,
      },
      { label: () => "Previous blob", key: "Shift+Tab", run: () => chooseNext(-1), enabled: playing },
      { label: () => "Next blob", key: "Tab", run: () => chooseNext(1), enabled: playing },
      { label: () => "Let go", key: "Esc", run: thenLetGo(() => {}), enabled: playing, keyOnly: true },
    ],
    tab(by) {
      if (!draft.isSplit) return false;
      chosen = draft.leaders[indexBeside(by)];
      changed();
      return chosen !== undefined;
    },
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
    },
  };
}
