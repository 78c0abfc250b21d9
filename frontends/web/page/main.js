/** The page: its screens, and the addresses and buttons that lead from one to another. */

import { InputError } from "../rules/errors.js";
import { readGameId } from "../rules/gameid.js";
import { puzzleSection } from "./cards.js";
import { ask, wireDialogs } from "./dialogs.js";
import { byId } from "./elements.js";
import { showEnding } from "./ending.js";
import { Front } from "./front.js";
import { watchForDoubleTaps } from "./gestures.js";
import { groupLevels } from "./groups.js";
import { HandIn } from "./handin.js";
import { icon } from "./icons.js";
import { LevelList } from "./levels.js";
import { fragmentFor, readLink } from "./links.js";
import { showStarRules } from "./panel.js";
import { makePlayScreen } from "./play.js";
import { Progress } from "./progress.js";
import { Router } from "./router.js";
import { counted } from "./words.js";

/**
 * @param {Record<string, import("./types.js").GameModule>} modules By the name of their game.
 * @param {(front: Front, router: Router, store: import("./storage.js").Store) => () => void} [addSandbox]
 *   Adds its own screens, and returns what forgets their progress.
 */
export function start(modules, addSandbox) {
  /** @type {import("./types.js").Pack} */
  const pack = JSON.parse(byId("pack").textContent ?? "");
  const { levels } = pack;
  const groups = groupLevels(pack);
  const progress = new Progress(pack);
  const router = new Router(followLink);
  const front = new Front(pack, router);
  const handIn = new HandIn(progress);
  const levelList = new LevelList(progress, router, openLevel);
  const play = makePlayScreen(progress, modules, router, {
    level: openLevel,
    list: openList,
    next: goOnFrom,
    home: () => router.go("home"),
    handIn: () => handIn.open(),
  });

  /** @param {number} index */
  const puzzleAt = (index) => readGameId(levels[index].gameid, modules);

  /** @param {number} index */
  function openLevel(index) {
    router.go(fragmentFor(levels[index].gameid), index);
  }

  /** A pack whose games are mixed is listed whole, in its own order. @param {number} index */
  function openList(index) {
    const at = groups.findIndex(({ indexes }) => indexes.includes(index));
    router.go(groups[at]?.pack ? `levels/${at + 1}` : "levels");
  }

  /**
   * The ending follows the last level of a pack, and the win that completes one.
   * @param {number} index
   * @param {boolean} firstWin
   */
  function goOnFrom(index, firstWin) {
    if (index < 0) return openLevel(resumeAt());
    const part = groups.find((group) => group.pack && group.indexes.includes(index))?.indexes ?? [];
    const whole = part.length > 1 ? part : [...levels.keys()];
    const ends =
      index === levels.length - 1 ||
      (index === whole.at(-1) && levels[index + 1].pack !== levels[index].pack);
    if (ends || (firstWin && !progress.tally(whole).left.length)) router.go("end");
    else openLevel(index + 1);
  }

  /** The level that was last open, or the next to be won if that one is finished. */
  function resumeAt() {
    const { place } = progress;
    if (place >= 0 && (!progress.starsFor(levels[place]) || progress.unfinished(levels[place]).moves))
      return place;
    return progress.tally().left.find((index) => index > place) ?? Math.max(0, place);
  }

  function showFront() {
    const index = resumeAt();
    const { name, game } = levels[index];
    play.load(puzzleAt(index), index);
    front.show({
      label: progress.place < 0 && !index ? "Play" : "Continue",
      detail: `${index + 1}. ${name ?? pack.games[game].title}`,
      run: () => openLevel(index),
    });
  }

  /** @param {string} fragment @param {number} [wanted] */
  function followLink(fragment, wanted) {
    let problem = "";
    try {
      const link = readLink(fragment, modules);
      if ("puzzle" in link) {
        const copies = progress.copiesOf(link.puzzle.gameid);
        const preferred = [wanted, progress.place].find((index) => copies.includes(index ?? -1));
        play.show(link.puzzle, preferred ?? copies[0] ?? -1);
        problem = link.warning && `Check this link: ${link.warning}.`;
      } else if (levels[link.number - 1]) {
        play.show(puzzleAt(link.number - 1), link.number - 1);
      } else {
        problem = `There is no level ${link.number}: this pack has ${counted(levels.length, "level")}.`;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem = `This link is not a valid GameID: ${error.message}`;
    }
    if (!document.body.dataset.screen) showFront();
    byId("problem").textContent = problem;
  }

  function reset() {
    const text =
      "This erases your stars, wins and moves in progress for these puzzles, and your name. It cannot be undone. " +
      "Another pack on this site that holds the same puzzles loses their stars too." +
      (resetSandbox ? " The sandbox's challenges are reset as well, and your drawings are kept." : "");
    ask({ title: "Reset your progress?", text, yes: "Erase it all" }, () => {
      progress.reset();
      resetSandbox?.();
      showFront();
    });
  }

  front.add(puzzleSection(groups, progress, modules));
  const resetSandbox = addSandbox?.(front, router, progress.store);
  // A lone puzzle with nothing to introduce it needs no front screen.
  const alone = levels.length === 1 && !pack.notes && !pack.author;
  router.add("", () => (alone ? play.show(puzzleAt(0), 0) : showFront()));
  router.add("home", showFront);
  router.add("levels", (number) => levelList.show(groups[Number(number) - 1]));
  router.add("end", () => showEnding(progress, groups, router, openLevel));

  /** @type {Record<string, () => void>} By a button's `data-does`. */
  const commands = {
    home: () => router.go("home"),
    levels: () => router.go("levels"),
    stars: showStarRules,
    "hand-in": () => handIn.open(),
    reset,
  };
  for (const button of document.querySelectorAll(/** @type {"button"} */ ("[data-does]"))) {
    button.addEventListener("click", commands[button.dataset.does ?? ""]);
    if (button.dataset.icon) button.append(icon(button.dataset.icon));
  }
  byId("problem").addEventListener("click", () => byId("problem").replaceChildren());
  byId("levels").addEventListener(
    "keydown",
    (event) => event.key === "Escape" && openLevel(Math.max(0, progress.place)),
  );
  wireDialogs();
  watchForDoubleTaps();
  byId("no-script").remove();
  byId("screens").hidden = false;
  router.followAddress();
  // On every screen, `<body>` speaks of a puzzle: the one that Continue would open.
  if (!document.body.dataset.gameid) play.load(puzzleAt(resumeAt()), resumeAt());
}
