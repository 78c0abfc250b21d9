/**
 * The player's progress, all of it by GameID. Wins count in every pack that holds the puzzle.
 * Moves in progress, the mark of help and the player's place belong to the pack's edition.
 * Each puzzle has keys of its own, so that two tabs do not write over each other.
 */

import { EditionStore } from "./editions.js";
import { MAX_STARS, stars } from "./stars.js";
import { Store } from "./storage.js";
import { bestOf } from "./wins.js";

/** @typedef {import("./types.js").Level} Level */
/** @typedef {import("./wins.js").Win} Win */
/** @typedef {{moves: string, helped: boolean, draft?: unknown}} Unfinished */

const WINS = "puzzlecli:2:wins:";
const PUPIL = "puzzlecli:2:pupil";
/** Version 1 is read and never written, since an older page on the same host may still use it. */
const PUZZLE_1 = "puzzlecli:1:puzzle:";
const PLACE_1 = "puzzlecli:1:place:";

/** What earns three stars. @param {Level} level */
export const targetOf = (level) => level.par ?? level.best ?? level.found;

export class Progress {
  /** @param {import("./types.js").Pack} pack */
  constructor(pack) {
    this.pack = pack;
    this.store = new Store();
    // Only the start of the title, with plain spaces, as version 1 has it.
    const title = [...pack.title.trim().replace(/\s+/g, " ")].slice(0, 200).join("");
    const gameids = pack.levels.map(({ gameid }) => gameid);
    this.edition = new EditionStore(this.store, title, gameids);
    this.placePrefix1 = `${PLACE_1}${title}:`;
  }

  /** The index of the level that was last open, or -1. */
  get place() {
    const { gameid, copy } = this.edition.read("place") ?? this.place1();
    const copies = this.copiesOf(gameid);
    return copies[Number(copy)] ?? copies[0] ?? -1;
  }

  set place(index) {
    const { gameid } = this.pack.levels[index];
    this.edition.write("place", { gameid, copy: this.copiesOf(gameid).indexOf(index) });
  }

  /** Version 1 kept a count from the first level of the pack, which it named. */
  place1() {
    const { levels } = this.pack;
    const counts = levels.map(({ gameid }) => this.store.read(this.placePrefix1 + gameid));
    const first = counts.findIndex(Number.isInteger);
    return { gameid: levels[first + counts[first]]?.gameid };
  }

  /** The indexes of the levels that are this puzzle. @param {unknown} gameid */
  copiesOf(gameid) {
    return this.pack.levels.flatMap((level, index) => (level.gameid === gameid ? [index] : []));
  }

  get pupil() {
    const name = this.store.read(PUPIL);
    return typeof name === "string" ? name : "";
  }

  set pupil(name) {
    this.store.write(PUPIL, name);
  }

  /** @param {Level} level @returns {Unfinished} */
  unfinished({ gameid }) {
    const saved = this.edition.read(`moves:${gameid}`) ?? this.store.read(PUZZLE_1 + gameid);
    const { moves, helped, draft } = saved ?? {};
    return { moves: typeof moves === "string" ? moves : "", helped: helped === true, draft };
  }

  /** @param {Level} level @param {Unfinished} unfinished */
  saveUnfinished({ gameid }, unfinished) {
    this.edition.write(`moves:${gameid}`, unfinished);
  }

  /** The wins that are kept. Those of version 1 have no moves. @param {Level} level @returns {Win[]} */
  wins({ gameid }) {
    const saved = this.store.read(WINS + gameid);
    const { result, unaided } = this.store.read(PUZZLE_1 + gameid) ?? {};
    const all = [
      ...(Array.isArray(saved) ? saved.filter((win) => typeof win?.moves === "string") : []),
      { figure: unaided, helped: false },
      { figure: result, helped: true },
    ];
    return all.filter(({ figure }) => Number.isFinite(figure));
  }

  /** @param {Level} level @param {(win: Win) => boolean} [wanted] */
  bestWin(level, wanted = () => true) {
    return bestOf(this.wins(level).filter(wanted), this.pack.games[level.game].forScore);
  }

  /** Keep the best win with help, and the best without. @param {Level} level @param {Win} win */
  saveWin(level, win) {
    const all = [...this.wins(level).filter(({ moves }) => moves !== undefined), win];
    const { forScore } = this.pack.games[level.game];
    const bests = [false, true].map((helped) =>
      bestOf(
        all.filter((each) => each.helped === helped),
        forScore,
      ),
    );
    this.store.write(WINS + level.gameid, bests.filter(Boolean));
  }

  /** @param {Level} level */
  starsFor(level) {
    const best = this.bestWin(level);
    if (!best) return 0;
    const unaided = this.bestWin(level, ({ helped }) => !helped);
    return stars(best.figure, unaided?.figure, targetOf(level), this.pack.games[level.game].forScore);
  }

  /** The totals of some levels, less any that cannot be won. @param {Iterable<number>} indexes */
  tally(indexes = this.pack.levels.keys()) {
    const { levels } = this.pack;
    const winnable = [...indexes].filter((index) => !levels[index].unsolvable);
    const earned = winnable.map((index) => this.starsFor(levels[index]));
    return {
      levels: winnable.length,
      left: winnable.filter((_, n) => !earned[n]),
      stars: earned.reduce((sum, count) => sum + count, 0),
      most: MAX_STARS * winnable.length,
    };
  }

  /** Forget this pack and its puzzles' wins, and the player's name. */
  reset() {
    const keys = new Set(
      this.pack.levels.flatMap(({ gameid }) =>
        [WINS, PUZZLE_1, this.placePrefix1].map((start) => start + gameid),
      ),
    );
    this.store.erase((key) => keys.has(key) || key === PUPIL);
    this.edition.erase();
  }
}
