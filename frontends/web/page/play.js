/** The screen with the board, and the actions that every game shares. */

import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { ask, showDialog } from "./dialogs.js";
import { DEGREES, placeSprite, shape } from "./drawing.js";
import { byId, focusOn } from "./elements.js";
import { ignoreSecondTap } from "./gestures.js";
import { copyLink } from "./links.js";
import { announce, showAbout, showHeading, showPosition, showRules } from "./panel.js";
import { Session } from "./session.js";
import { MAX_STARS } from "./stars.js";
import { noteFor } from "./status.js";
import { WAYS, capitalised } from "./words.js";

/** @typedef {import("./types.js").Action} Action */
/**
 * @typedef {object} Exits The ways out of a level.
 * @property {(index: number) => void} level
 * @property {(index: number) => void} list The list that holds this level.
 * @property {(index: number, firstWin: boolean) => void} next
 * @property {() => void} home
 * @property {() => void} handIn
 */

/**
 * @param {string} label
 * @param {string} key
 * @param {string} icon
 * @param {() => void} run
 * @param {Partial<Action>} [more]
 * @returns {Action}
 */
const action = (label, key, icon, run, more) => ({ label: () => label, key, icon, run, ...more });

/**
 * @param {import("./progress.js").Progress} progress
 * @param {Record<string, import("./types.js").GameModule>} modules
 * @param {import("./router.js").Router} router @param {Exits} exits
 */
export function makePlayScreen(progress, modules, router, exits) {
  const { pack } = progress;
  /** @type {Session} */
  let session;
  /** The index of the open level, or -1 for a puzzle that is not in the pack. */
  let index = -1;
  let wonBefore = false;
  const board = new Board(() => session, refresh);
  const controls = new Controls(
    (by) => session.takesMoves && (session.view.tab?.(by) ?? false),
    () => exits.level(index),
  );

  /** @param {string} [news] */
  function refresh(news) {
    showPosition(session);
    controls.refresh();
    const done = Boolean(session.watched ?? session.own.win);
    // Another button is about to come under the finger, and the one with the focus to go.
    if (done && !byId("moves").hidden) ignoreSecondTap();
    if (byId(done ? "moves" : "onward").contains(document.activeElement)) focusOn(byId("board"));
    byId("moves").hidden = done;
    byId("onward").hidden = !done;
    byId("won-stars").hidden = Boolean(session.watched);
    byId("fit").hidden = !board.isZoomed;
    if (!news) return;
    board.follow();
    announce(news);
  }

  /**
   * Set a puzzle up without showing it, so that `<body>` speaks of it.
   * @param {import("./types.js").AnyPuzzle} puzzle
   * @param {number} at
   */
  function load(puzzle, at) {
    session?.close();
    index = at;
    const level = pack.levels[index] ?? { gameid: puzzle.gameid, game: puzzle.game };
    wonBefore = progress.starsFor(level) > 0;
    session = new Session(puzzle, level, progress, modules[puzzle.game], board.clear(), refresh);
    showHeading(session, index);
    showGameButtons();
    refresh();
  }

  /** @param {import("./types.js").AnyPuzzle} puzzle @param {number} at */
  function show(puzzle, at) {
    router.show("play", () => session.close());
    if (at >= 0) progress.place = at;
    load(puzzle, at);
    board.fit();
    focusOn(byId("board"));
    announce(
      `${byId("name").textContent}. ${byId("place").textContent}. ${session.level.notes ?? noteFor(session).text}`,
    );
  }

  function showGameButtons() {
    const { view, game } = session;
    const whilePlaying = (/** @type {Action} */ each) => ({
      ...each,
      enabled: () => !session.watched && (each.enabled?.() ?? true),
    });
    controls.set("game-actions", (view.actions ?? []).map(whilePlaying));
    const keys = Object.keys(WAYS);
    const arrows = keys.map((key) =>
      action(capitalised(WAYS[key]), `Arrow${capitalised(WAYS[key])}`, "", () => view.arrow(key), {
        enabled: () => session.takesMoves && (view.arrowsEnabled?.() ?? true),
        lit: () => session.hinted === key,
        repeats: true,
      }),
    );
    controls.set("arrows", arrows).forEach((button, n) => {
      const hint = view.arrowHint?.(keys[n]);
      const icon = shape(button, "svg", { viewBox: "-1 -0.5 2 1", "aria-hidden": "true" });
      placeSprite(icon, pack.arrow, [hint ? -0.35 : 0, 0], 1, 1, DEGREES[keys[n]]);
      if (hint) placeSprite(icon, game.sprites[hint.sprite], [0.5, 0], 0.65, 0.65, DEGREES[hint.key]);
    });
  }

  /**
   * Ask before help that would cost a star.
   * @param {string} yes
   * @param {string} key
   * @param {() => void} give
   */
  function offerHelp(yes, key, give) {
    const { own, level } = session;
    if ((own.helped && !own.win) || progress.starsFor(level) === MAX_STARS) return give();
    const text =
      "Your next win here will count as helped, and earn two stars at most. You can try again for three.";
    ask({ title: `${yes}?`, text, yes, key }, give);
  }

  const toggleSolution = () =>
    session.watched
      ? session.stopWatching()
      : offerHelp("Show the solution", "S", () => session.watch());
  const next = () => exits.next(index, !wonBefore && progress.starsFor(session.level) > 0);
  const showHelp = () =>
    showRules(
      session,
      controls.all.map((entry) => entry.action),
    );

  async function share() {
    if (await copyLink(session.level.gameid)) session.say({ text: "The link is copied." });
  }

  const hint = action(
    "Hint",
    "I",
    "hint",
    () => session.hint((give) => offerHelp("Show a hint", "I", give)),
    {
      enabled: () => session.canHint,
    },
  );
  const solution = action("", "S", "solution", toggleSolution, {
    label: () => (session.watched ? "Stop" : "Solution"),
    enabled: () => session.level.solution !== undefined,
    once: true,
  });
  const levels = action("Levels", "L", "levels", () => exits.list(index));
  const rest = [
    action("Back", "B", "back", () => exits.level(index - 1), { enabled: () => index > 0 }),
    action("Next", "N", "next", next),
    ...(pack.answers ? [solution] : []),
    action("Rules", "?", "rules", showHelp),
    action("About", "A", "about", () => showAbout(session)),
    action("Copy link", "C", "link", share),
    action("Zoom in", "+", "zoomIn", () => board.zoomBy(1.5), { repeats: true }),
    action("Zoom out", "-", "zoomOut", () => board.zoomBy(1 / 1.5), {
      enabled: () => board.isZoomed,
      repeats: true,
    }),
    action("Hand in", "", "handIn", exits.handIn),
    action("Home", "", "home", exits.home),
  ];
  controls.set("to-levels", [levels]);
  controls.set("to-menu", [action("Menu", "", "menu", () => showDialog("menu"))]);
  controls.set("tools", [
    action("Undo", "Z", "undo", () => session.undo(), {
      enabled: () => session.canUndo,
      lit: () => session.outcome === "lost",
      repeats: true,
    }),
    action("Redo", "Y", "redo", () => session.redo(), {
      enabled: () => session.canRedo,
      repeats: true,
    }),
    action("Restart", "Space", "restart", () => session.restart(), {
      enabled: () => session.canUndo || Boolean(session.watched),
    }),
    ...(pack.answers ? [hint] : []),
  ]);
  // A large screen has room for the menu's buttons beside the board.
  controls.set("extras", rest);
  controls.set("menu-actions", rest);
  controls.set("onward-action", [
    action("", "", "", () => (session.watched ? session.stopWatching() : next()), {
      label: () => (session.watched ? "Back to my moves" : "Next level"),
      lit: () => true,
      once: true,
    }),
  ]);
  controls.set("fit", [
    action("Fit", "0", "fit", () => board.zoomBy(0), { once: true }),
    ...Object.entries(WAYS).map(([key, way]) =>
      action(`Pan ${way}`, `Shift+Arrow${capitalised(way)}`, "", () => board.pan(key), {
        keyOnly: true,
        repeats: true,
      }),
    ),
  ]);
  byId("stars").addEventListener("click", showHelp);
  return { load, show };
}
