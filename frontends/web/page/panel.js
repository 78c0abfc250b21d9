/** The words around the board: the heading, the figures, the status and the rules. */

import { showDialog } from "./dialogs.js";
import { byId, element } from "./elements.js";
import { targetOf } from "./progress.js";
import { starRow, starRules } from "./stars.js";
import { noteFor } from "./status.js";
import { capitalised, counted, numeral } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./types.js").Reading} Reading */

/** @param {Session} session @param {number} index In the pack, or -1. */
export function showHeading({ level, game, view, puzzle, progress: { pack } }, index) {
  const name = level.name ?? game.title;
  const place = index < 0 ? "From a link" : `${numeral(index + 1)} of ${numeral(pack.levels.length)}`;
  const author = index < 0 ? undefined : (level.author ?? pack.author);
  const facts = [place, level.name && game.title, author && `by ${author}`];
  if (!byId("play").hidden) document.title = `${name} \u2013 ${pack.title}`;
  document.body.dataset.gameid = level.gameid;
  byId("name").textContent = name;
  byId("place").textContent = facts.filter(Boolean).join(" \u00b7 ");
  byId("notes").textContent = level.notes ?? "";
  byId("layout").textContent = view.layout;
  const size = `${counted(puzzle.rows, "row")} and ${counted(puzzle.cols, "column")}`;
  byId("board").setAttribute("aria-label", `${game.title}: ${size}, numbered from 0`);
}

/**
 * All that is said of the level and its pack, which the heading may have no room for.
 * @param {Session} session
 */
export function showAbout({ level, game, progress: { pack } }) {
  const parts = [
    ["h3", "", level.name ?? game.title],
    ["p", "credit", level.author && `By ${level.author}`],
    ["p", "credit", level.pack && `From ${level.pack}`],
    ["p", "", level.notes],
    ["h3", "", pack.title],
    ["p", "credit", pack.author && `By ${pack.author}`],
    ["p", "", pack.notes],
  ];
  byId("about-body").replaceChildren(
    ...parts.flatMap(([tag = "", kind = "", text]) => (text ? [element(tag, kind, text)] : [])),
  );
  showDialog("about");
  byId("about-body").focus(); // So that the keys scroll it.
  byId("about-body").scrollTop = 0;
}

/**
 * Best, Par and the solver's mark, as the window names them.
 * @param {import("./types.js").Level} level
 */
function marks({ best, found, par, unsolvable }) {
  const all = [];
  if (par !== undefined) all.push(["Par", par || "win"]);
  if (best !== undefined) all.push(["Best", best]);
  if (found !== undefined) all.push([par === undefined ? "Par" : "Solver", found]);
  if (unsolvable) all.push(["Best", "unsolvable"]);
  return all.map(([label, value]) => ({ label: `${label}`, value: `${value}`, tone: "accent" }));
}

/** @param {Session} session */
export function showPosition(session) {
  const { puzzle, shown: attempt, level, view, proof, progress } = session;
  const note = noteFor(session);
  const score = puzzle.score(attempt.state);
  const label = score === null ? `${capitalised(puzzle.moveName)}s` : "Score";
  const own = progress.bestWin(level)?.figure;
  /** @type {Reading[]} */
  const readings = [
    { label, value: String(score ?? attempt.count) },
    ...(view.readings?.(attempt.state) ?? []),
    ...marks(level),
    ...(proof ? [{ label: "Best", value: proof === "searching" ? "\u2026" : "unknown" }] : []),
    ...(own === undefined ? [] : [{ label: "Yours", value: String(own) }]),
  ];
  byId("readings").replaceChildren(
    ...readings.map(({ label, value, tone = "" }) =>
      element("div", "", element("dt", "", label), element("dd", tone, value)),
    ),
  );
  byId("readings").classList.toggle("many", readings.length > 3);
  const earned = progress.starsFor(level);
  byId("stars").textContent = starRow(earned);
  if (byId("won-stars").textContent !== starRow(earned)) {
    byId("won-stars").replaceChildren(...[...starRow(earned)].map((star) => element("span", "", star)));
  }
  byId("stars").setAttribute("aria-label", `${counted(earned, "star")}: how stars are won`);
  byId("status").textContent = note.text;
  byId("status").className = note.tone ?? "";
  byId("position").textContent = view.describe(attempt.state);
  byId("unsaved").hidden = !progress.store.refused;
  byId("words").classList.toggle("routine", Boolean(note.routine) && !view.draft?.canUndo());
  Object.assign(document.body.dataset, {
    state: session.outcome,
    moves: attempt.written,
    best: level.best ?? "",
  });
}

/** Have a screen reader say something, even if it said the same last. @param {string} text */
export function announce(text) {
  byId("announcer").replaceChildren(element("p", "", text.trim()));
}

/** @param {Session} session @param {import("./types.js").Action[]} actions */
export function showRules({ game, level }, actions) {
  const keyed = [...new Set(actions)].filter(({ key }) => key && !key.includes("Arrow"));
  const keys = [
    ["Move", "Arrows"],
    ...keyed.map((action) => [action.label(), action.key]),
    ["Pan", "Shift+Arrows"],
  ];
  byId("rules-title").textContent = game.title;
  byId("rules-text").replaceChildren(...game.help.map((text) => element("p", "", text)));
  byId("keys").replaceChildren(
    ...keys.map(([label, key]) => element("div", "", element("dt", "", label), element("dd", "", key))),
  );
  byId("rules-stars").replaceChildren(...starLines(game.forScore, targetOf(level)));
  showDialog("rules");
  byId("rules-body").focus();
  byId("rules-body").scrollTop = 0;
}

/** @param {boolean} forScore @param {number} [target] */
function starLines(forScore, target) {
  return starRules(forScore, target).map((rule, n) =>
    element("p", "", element("span", "stars", starRow(n + 1)), rule),
  );
}

export function showStarRules() {
  byId("star-lines").replaceChildren(...starLines(false));
  showDialog("star-rules");
}
