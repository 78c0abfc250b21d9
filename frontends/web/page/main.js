/** The page: which puzzle is open, and the actions that every game shares. */

import { InputError } from "../rules/errors.js";
import { readGameId } from "../rules/gameid.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { DEGREES, placeSprite, shape } from "./drawing.js";
import { byId } from "./elements.js";
import { LevelList } from "./levels.js";
import { copyLink, linkedGameId, showInAddress } from "./links.js";
import { announce, showAbout, showHeading, showPosition, showRules } from "./panel.js";
import { Progress } from "./progress.js";
import { Session } from "./session.js";

const WAYS = ["Up", "Left", "Down", "Right"];

/** @param {Record<string, import("./types.js").GameModule>} modules By the name of their game. */
export function start(modules) {
  /** @type {import("./types.js").Pack} */
  const pack = JSON.parse(byId("pack").textContent ?? "");
  const { levels } = pack;
  const progress = new Progress(pack);
  const board = new Board(() => session, refresh);
  const controls = new Controls((by) => session.view.tab?.(by) ?? false);
  const levelList = new LevelList(progress, openLevel);
  /** @type {Session} */
  let session;
  /** The index of the open level, or -1 for a puzzle that is not in the pack. */
  let index = -1;

  /** @param {string} [news] */
  function refresh(news) {
    showPosition(session);
    controls.refresh();
    byId("zoom").hidden = !board.crowded && board.zoom === 1;
    if (news) announce(news);
  }

  /** @param {import("./types.js").AnyPuzzle} puzzle @param {number} at */
  function open(puzzle, at) {
    session?.stop();
    index = at;
    if (index >= 0) progress.place = index;
    const level = levels[index] ?? { gameid: puzzle.gameid, game: puzzle.game };
    session = new Session(puzzle, level, progress, modules[puzzle.game], board.clear(), refresh);
    byId("problem").textContent = "";
    showHeading(session, index);
    showGameButtons();
    board.fit();
    refresh(`${byId("name").textContent}. ${byId("place").textContent}. ${session.note.text}`);
  }

  /** @param {number} at */
  function openLevel(at) {
    open(readGameId(levels[at].gameid, modules), at);
    showInAddress(levels[at].gameid);
  }

  function followLink() {
    try {
      const gameid = linkedGameId() || levels[progress.place].gameid;
      let warning = "";
      const puzzle = readGameId(gameid, modules, (text) => (warning = `Check this link: ${text}.`));
      // If the pack holds the puzzle twice, the level that was last open is preferred.
      const isLast = levels[progress.place].gameid === puzzle.gameid;
      open(puzzle, isLast ? progress.place : levels.findIndex((each) => each.gameid === puzzle.gameid));
      byId("problem").textContent = warning;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!session) open(readGameId(levels[progress.place].gameid, modules), progress.place);
      byId("problem").textContent = `This link is not a valid GameID: ${error.message}`;
    }
  }

  function showGameButtons() {
    const { view, game } = session;
    controls.set("game-actions", view.actions ?? []);
    const arrows = WAYS.map((way) => ({
      label: () => way,
      key: `Arrow${way}`,
      run: () => view.arrow(way[0]),
      enabled: () => !session.over && (view.arrowsEnabled?.() ?? true),
    }));
    controls.set("arrows", arrows).forEach((button, n) => {
      const key = WAYS[n][0];
      const hint = view.arrowHint?.(key);
      const icon = shape(button, "svg", { viewBox: "-1 -0.5 2 1", "aria-hidden": "true" });
      placeSprite(icon, pack.arrow, [hint ? -0.35 : 0, 0], 1, 1, DEGREES[key]);
      if (hint) placeSprite(icon, game.sprites[hint.sprite], [0.5, 0], 0.65, 0.65, DEGREES[hint.key]);
    });
  }

  /**
   * @param {string} label @param {string} key @param {() => void} run
   * @param {() => boolean} [enabled]
   * @returns {import("./types.js").Action}
   */
  const action = (label, key, run, enabled) => ({ label: () => label, key, run, enabled });

  /** @param {number} factor */
  const zoomBy = (factor) => () => {
    board.zoomTo(board.zoom * factor);
    refresh();
  };

  async function share() {
    if (await copyLink(session.level.gameid)) session.say({ text: "The link is copied." });
  }

  const showHelp = () => showRules(session, controls.all.map((entry) => entry.action));
  controls.set("menu", [
    action("Levels", "L", () => levelList.open(index)),
    action("Rules", "?", showHelp),
    action("Copy link", "C", share),
  ]);
  controls.set("more", [action("About", "A", () => showAbout(session))]);
  controls.set("history", [
    action("Undo", "Z", () => session.undo(), () => session.canUndo),
    action("Redo", "Y", () => session.redo(), () => session.canRedo),
    action("Restart", "Space", () => session.restart(), () => session.canUndo),
  ]);
  const solution = {
    label: () => (session.playback ? "Stop" : "Solution"),
    key: "S",
    run: () => session.toggleSolution(),
    enabled: () => session.level.solution !== undefined,
  };
  // After the last level, Next leads to the list, which shows what is left to win.
  const next = () => (index + 1 < levels.length ? openLevel(index + 1) : levelList.open(index));
  controls.set("onward", [
    action("Back", "B", () => openLevel(index - 1), () => index > 0),
    ...(levels.some((level) => level.solution !== undefined) ? [solution] : []),
    { ...action("Next", "N", next), lit: () => session.won && !session.watched },
  ]);
  controls.set("zoom", [
    action("Zoom out", "-", zoomBy(1 / 1.5), () => board.zoom > 1),
    action("Zoom in", "+", zoomBy(1.5)),
    { ...action("Fit", "0", zoomBy(0)), keyOnly: true },
    ...WAYS.map((way) => ({
      ...action(`Pan ${way.toLowerCase()}`, `Shift+Arrow${way}`, () => board.pan(way[0])),
      keyOnly: true,
    })),
  ]);

  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  }
  byId("problem").addEventListener("click", () => byId("problem").replaceChildren());
  addEventListener("hashchange", followLink);
  followLink();
  byId("board").focus({ preventScroll: true });
}
