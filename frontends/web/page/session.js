/** A level in play: the player's moves, hints, and the solution's playback. */

import { IllegalMoveError } from "../rules/errors.js";
import { Adviser } from "./adviser.js";
import { Attempt } from "./attempt.js";
import { placer } from "./drawing.js";
import { targetOf } from "./progress.js";
import { adviceNote, noteFor } from "./status.js";
import { OwnPlay } from "./wins.js";
import { WAYS, capitalised, counted } from "./words.js";

/** @typedef {import("./status.js").Note} Note */

/** How long the player must pause before the position is searched for a dead end. */
const PAUSE_MS = 300;

export class Session {
  /**
   * @param {import("./types.js").AnyPuzzle} puzzle
   * @param {import("./types.js").Level} level
   * @param {import("./progress.js").Progress} progress
   * @param {import("./types.js").GameModule} module
   * @param {SVGElement} root
   * @param {(news?: string) => void} onChange News is what a screen reader should say.
   */
  constructor(puzzle, level, progress, module, root, onChange) {
    this.puzzle = puzzle;
    this.level = level;
    this.progress = progress;
    this.onChange = onChange;
    const game = (this.game = progress.pack.games[puzzle.game]);
    this.own = new OwnPlay(puzzle, level, progress);
    this.adviser = new Adviser(puzzle, module, level.solution);
    this.canSearch = module.search !== undefined;
    this.hasDeadEnds = this.canSearch && !module.noDeadEnds;
    /** @type {Attempt | undefined} The solution, while it is on the board. */
    this.watched = undefined;
    /** @type {unknown} The player's half-made move, while the solution is on the board. */
    this.setAside = undefined;
    /** @type {Note | undefined} */
    this.remark = undefined;
    /** @type {unknown} The move that a hint has given. */
    this.hinted = undefined;
    /** @type {"searching" | "gave up" | undefined} Of the search for Best. */
    this.proof = undefined;
    /** @type {ReturnType<typeof setTimeout> | undefined} For the solution's next move, or a search. */
    this.timer = undefined;
    this.untilChange = new AbortController();
    this.untilClosed = new AbortController();
    this.view = module.makeView(puzzle, {
      root,
      game,
      place: placer(game),
      state: () => this.shown.state,
      play: (move) => this.play(move),
      changed: (news) => this.viewChanged(news),
      refuse: (text) => this.say({ text, tone: "bad" }),
    });
    this.showOwn(this.own.savedDraft);
    if (this.own.win) this.save();
    if (this.canSearch && targetOf(level) === undefined && !level.unsolvable) this.findBest();
    this.watchForDeadEnd();
  }

  get attempt() {
    return this.own.attempt;
  }

  /** What is on the board. */
  get shown() {
    return this.watched ?? this.attempt;
  }

  get takesMoves() {
    return !this.watched && !this.puzzle.over(this.attempt.state);
  }

  get outcome() {
    if (this.puzzle.won(this.shown.state)) return "won";
    return this.puzzle.lost(this.shown.state) ? "lost" : "playing";
  }

  get canUndo() {
    return Boolean(this.view.draft?.canUndo()) || this.shown.canUndo;
  }

  get canRedo() {
    const { draft } = this.view;
    return Boolean(draft?.canRedo()) || (this.shown.canRedo && !draft?.canUndo());
  }

  get canHint() {
    const known = this.canSearch || this.level.solution !== undefined;
    return this.progress.pack.answers && known && this.takesMoves;
  }

  /** Stop all that is under way, since the player has left the level. */
  close() {
    this.interrupt();
    this.untilClosed.abort();
  }

  interrupt() {
    clearTimeout(this.timer);
    this.untilChange.abort();
    this.untilChange = new AbortController();
  }

  /** @param {Note} [remark] @param {string} [news] */
  say(remark, news = "") {
    this.remark = remark;
    this.onChange(`${news} ${noteFor(this).text}`);
  }

  /** @param {string} [news] */
  viewChanged(news) {
    if (news || !this.remark?.lasts) this.remark = undefined;
    if (!news) return this.onChange();
    this.save();
    this.say(undefined, news);
  }

  /** @param {unknown} move */
  play(move) {
    if (this.watched) return;
    const before = this.attempt.state;
    try {
      if (this.attempt.play(move)) return this.moved(this.lastMoveText(), this.attempt.lastStep);
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      return this.say({ text: `${capitalised(error.message)}.`, tone: "bad" });
    }
    const reason = this.puzzle.refusal?.(before, move);
    this.view.draw(before, { before, move });
    this.say({ text: reason ? `Nothing moves: ${reason}.` : "That changes nothing.", tone: "bad" });
  }

  undo() {
    this.remark = undefined;
    if (this.view.draft?.canUndo()) return this.view.draft.undo();
    this.shown.undo();
    this.moved("Undone.");
  }

  redo() {
    if (this.view.draft?.canRedo()) return this.view.draft.redo();
    this.shown.redo();
    this.moved(this.lastMoveText(), this.shown.lastStep);
  }

  restart() {
    this.watched = undefined;
    this.own.restart();
    this.moved("Restarted.");
  }

  async findBest() {
    this.proof = "searching";
    const { signal } = this.untilClosed;
    const found = await this.adviser.search(this.puzzle.start, signal);
    if (signal.aborted) return;
    this.proof = found.status === "unknown" ? "gave up" : undefined;
    if (found.status === "unsolvable") this.level.unsolvable = true;
    if (found.status === "solved") {
      this.level.best = found.moves.length;
      if (this.progress.pack.answers)
        this.level.solution = this.adviser.solution = this.puzzle.writeMoves(found.moves);
    }
    this.onChange();
  }

  /** Word that there is no win left is not help, since it gives no move. */
  watchForDeadEnd() {
    if (!this.canHint || !this.hasDeadEnds || !this.attempt.count || this.level.unsolvable) return;
    const { signal } = this.untilChange;
    this.timer = setTimeout(async () => {
      const advice = await this.adviser.advise(this.attempt, signal);
      if (advice.status === "unsolvable" && !signal.aborted) this.say(adviceNote(this, advice));
    }, PAUSE_MS);
  }

  /** @param {(give: () => void) => void} agree Called only if there is a move to give. */
  async hint(agree) {
    this.interrupt();
    const { signal } = this.untilChange;
    this.remark = { text: "Looking for a win\u2026" };
    this.onChange();
    const advice = await this.adviser.advise(this.attempt, signal);
    if (signal.aborted) return;
    if (advice.status !== "solved") return this.say(adviceNote(this, advice));
    this.say();
    agree(() => {
      const [move] = advice.moves;
      const written = this.puzzle.writeMoves([move]);
      const what =
        this.view.hint?.(move) ?? (written in WAYS ? `go ${WAYS[written]}` : `play ${written}`);
      const left = counted(advice.moves.length, this.puzzle.moveName);
      this.own.takeHelp();
      this.hinted = move;
      this.save();
      this.say({ text: `Hint: ${what}. This way wins in ${left}.`, tone: "accent", lasts: true });
    });
  }

  /** Play the solution from the start. Undo and Redo then step through it. */
  watch() {
    this.own.takeHelp();
    this.save();
    this.setAside = this.view.draft?.save?.();
    const watched = (this.watched = Attempt.resumed(this.puzzle, this.level.solution ?? ""));
    watched.count = 0;
    const goOn = () => {
      if (!watched.canRedo) return;
      this.timer = setTimeout(() => {
        this.redo();
        goOn();
      }, this.view.pace);
    };
    this.moved("");
    goOn();
  }

  stopWatching() {
    this.interrupt();
    this.watched = undefined;
    this.showOwn(this.setAside);
    this.watchForDeadEnd();
    this.say(undefined, "Back at your own moves.");
  }

  /** @param {unknown} draft */
  showOwn(draft) {
    this.view.draw(this.attempt.state);
    if (draft !== undefined && this.takesMoves) this.view.draft?.restore?.(draft);
  }

  lastMoveText() {
    const { count, lastStep } = this.shown;
    const move = this.puzzle.writeMoves([lastStep.move]);
    return `${capitalised(this.puzzle.moveName)} ${count}: ${WAYS[move] ?? move}.`;
  }

  /** @param {string} news @param {{before: unknown, move: unknown}} [step] */
  moved(news, step) {
    this.interrupt();
    this.hinted = undefined;
    this.view.draw(this.shown.state, step);
    this.save();
    this.watchForDeadEnd();
    const won = this.own.win && !this.watched;
    const stars = won ? ` ${counted(this.progress.starsFor(this.level), "star")}.` : "";
    this.say(undefined, `${news} ${this.view.describe(this.shown.state)}${stars}`);
  }

  save() {
    if (!this.watched) this.own.save(this.view.draft?.save?.());
  }
}
