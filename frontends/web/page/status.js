/** What the status line says of a level in play. */

import { targetOf } from "./progress.js";
import { counted } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/**
 * @typedef {object} Note
 * @property {string} text
 * @property {string} [tone]
 * @property {boolean} [lasts] Whether it stays while the player only points.
 * @property {boolean} [routine] Whether the level's notes may take its place.
 */

/** @param {Session} session @returns {Note} */
export function noteFor(session) {
  const { puzzle, view, remark, watched, own, outcome, proof, level } = session;
  const { state, count } = session.shown;
  if (remark) return remark;
  if (watched && outcome === "won")
    return { text: `The solution wins ${how(session)}. Undo and Redo step through it.` };
  if (watched) return { text: "Showing the solution. Your own moves are kept." };
  if (own.win) return { text: `Won ${how(session)}${verdict(session, own.win)}`, tone: "good" };
  const [loss, score] = [view.loss?.(state) ?? puzzle.loss(state), puzzle.score(state)];
  if (loss && !puzzle.over(state))
    return { text: `Lost: ${loss}. Undo, or play on for the score.`, tone: "bad" };
  if (loss && score !== null)
    return { text: `Finished with ${score} points, but not won: ${loss}.`, tone: "bad" };
  if (loss) return { text: `Lost: ${loss}. Undo, or restart.`, tone: "bad" };
  if (!count && level.unsolvable) return { text: "This puzzle cannot be won.", routine: true };
  if (!count && proof === "gave up") return { text: `${view.prompt()} The search for Best gave up.` };
  return { text: view.prompt(), routine: !count };
}

/**
 * @param {Session} session
 * @param {import("./adviser.js").Advice} advice It gives no move.
 * @returns {Note}
 */
export function adviceNote({ puzzle, canSearch, attempt, level }, advice) {
  if (advice.status === "unsolvable") {
    const text =
      attempt.count && !level.unsolvable
        ? "This position can no longer be won. Undo, or restart."
        : "This puzzle cannot be won.";
    return { text, tone: "bad", lasts: true };
  }
  const gaveUp = canSearch ? "The search gave up, so there may still be a win from here. " : "";
  if (advice.status !== "strayed")
    return { text: gaveUp.trim() || "There is no hint here.", lasts: true };
  return {
    text: `${gaveUp}Hints follow one solution: undo ${counted(advice.by, puzzle.moveName)} to rejoin it.`,
    lasts: true,
  };
}

/** @param {Session} session */
function how({ puzzle, shown }) {
  const score = puzzle.score(shown.state);
  return `in ${counted(shown.count, puzzle.moveName)}${score === null ? "" : ` with ${counted(score, "point")}`}`;
}

/**
 * The end of the sentence, which says what three stars would take.
 * @param {Session} session
 * @param {import("./wins.js").Win} win
 */
function verdict({ level, game, puzzle }, { figure, helped }) {
  const target = targetOf(level);
  if (target === undefined)
    return `${helped ? ", with help" : ""}. With no Best or Par known, a win earns one star.`;
  const short = game.forScore ? figure < target : figure > target;
  const goal = counted(target, game.forScore ? "point" : puzzle.moveName);
  if (helped)
    return `, with help. For three stars, restart and win${short ? ` with ${goal}` : ""} unaided.`;
  if (short) return `. Three stars need ${goal}.`;
  return level.best === figure ? ": the best possible." : ": par or better.";
}
