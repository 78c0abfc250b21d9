/** The words around the board: the heading, the figures, the status and the rules. */

import { byId, element, find } from "./elements.js";
import { starRow } from "./stars.js";
import { capitalised, counted, numeral } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./types.js").Reading} Reading */

/** @param {Session} session @param {number} index In the pack, or -1. */
export function showHeading({ level, game, view, puzzle, progress: { pack } }, index) {
  const name = level.name ?? game.title;
  const place = index < 0 ? "From a link" : `${numeral(index + 1)} of ${numeral(pack.levels.length)}`;
  const author = index < 0 ? undefined : (level.author ?? pack.author);
  const facts = [place, level.name && game.title, author && `by ${author}`];
  document.title = `${name} \u2013 ${pack.title}`;
  document.body.dataset.gameid = level.gameid;
  byId("name").textContent = name;
  byId("place").textContent = facts.filter(Boolean).join(" \u00b7 ");
  byId("pack-notes").textContent = index === 0 ? (pack.notes ?? "") : "";
  byId("notes").textContent = level.notes ?? "";
  byId("layout").textContent = view.layout;
  const size = `${counted(puzzle.rows, "row")} and ${counted(puzzle.cols, "column")}`;
  byId("board").setAttribute("aria-label", `${game.title}: ${size}, numbered from 0`);
}

/** All that is said of the level and its pack, which the heading may have no room for. @param {Session} session */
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
  find("about", HTMLDialogElement).showModal();
  byId("about-body").focus(); // So that the keys scroll it.
  byId("about-body").scrollTop = 0;
}

/** Best, Par and the solver's mark, as the window names them. @param {import("./types.js").Level} level */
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
  const { puzzle, attempt, level, view, note, progress } = session;
  const score = puzzle.score(attempt.state);
  const label = score === null ? `${capitalised(puzzle.moveName)}s` : "Score";
  const own = progress.find(level.gameid).result;
  /** @type {Reading[]} */
  const readings = [
    { label, value: String(score ?? attempt.count) },
    ...(view.readings?.(attempt.state) ?? []),
    ...marks(level),
    ...(own === undefined ? [] : [{ label: "Your best", value: String(own) }]),
  ];
  byId("readings").replaceChildren(
    ...readings.map(({ label, value, tone = "" }) =>
      element("div", "", element("dt", "", label), element("dd", tone, value)),
    ),
  );
  const earned = progress.starsFor(level);
  byId("stars").textContent = starRow(earned);
  byId("stars").setAttribute("aria-label", counted(earned, "star"));
  byId("status").textContent = note.text;
  byId("status").className = note.tone ?? "";
  byId("position").textContent = view.describe(attempt.state);
  byId("unsaved").hidden = !progress.refused;
  document.body.dataset.state = session.outcome;
}

/** Have a screen reader say something, even if it said the same last. @param {string} text */
export function announce(text) {
  byId("announcer").replaceChildren(element("p", "", text.trim()));
}

/** @param {Session} session @param {import("./types.js").Action[]} actions */
export function showRules({ game }, actions) {
  const keyed = actions.filter(({ key }) => !key.includes("Arrow"));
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
  find("rules", HTMLDialogElement).showModal();
}
