/** A level in play: the player's moves, the solution's playback, and what is said of them. */

import { IllegalMoveError } from "../rules/errors.js";
import { Attempt } from "./attempt.js";
import { placeSprite } from "./drawing.js";
import { capitalised, counted } from "./words.js";

/** @typedef {{text: string, tone?: string}} Note */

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
    const saved = progress.find(level.gameid);
    this.attempt = Attempt.resumed(puzzle, saved.moves ?? "");
    this.helped = saved.helped ?? false;
    /** Whether the last move was the solution's. Such a win earns nothing. */
    this.watched = false;
    /** Whether the player has been asked to agree to lose their moves. */
    this.asked = false;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.playback = undefined;
    /** @type {Note | undefined} */
    this.remark = undefined;
    this.view = module.makeView(puzzle, {
      root,
      game,
      place: (parent, sprite, centre, width = 1, degrees = 0) =>
        placeSprite(parent, game.sprites[sprite], centre, width, width * game.spriteHeight, degrees),
      state: () => this.attempt.state,
      play: (move) => this.play(move),
      changed: (news) => (news ? this.say(undefined, news) : onChange()),
      refuse: (text) => this.say({ text, tone: "bad" }),
    });
    this.view.draw(this.attempt.state);
    if (this.won) this.save();
  }

  get won() {
    return this.puzzle.won(this.attempt.state);
  }

  get over() {
    return this.puzzle.over(this.attempt.state);
  }

  get outcome() {
    if (this.won) return "won";
    return this.puzzle.lost(this.attempt.state) ? "lost" : "playing";
  }

  get canUndo() {
    return Boolean(this.view.draft?.canUndo()) || this.attempt.canUndo;
  }

  get canRedo() {
    const { draft } = this.view;
    return Boolean(draft?.canRedo()) || (this.attempt.canRedo && !draft?.canUndo());
  }

  /** @returns {Note} */
  get note() {
    if (this.remark) return this.remark;
    if (this.won) return { text: this.winText(), tone: "good" };
    if (this.playback) return { text: "Showing the solution." };
    const { state } = this.attempt;
    const [loss, score] = [this.puzzle.loss(state), this.puzzle.score(state)];
    if (!loss) return { text: this.view.prompt() };
    if (score !== null && this.over) {
      return { text: `Finished with ${score} points, but not won: ${loss}.`, tone: "bad" };
    }
    const advice = this.over ? "Undo, or restart." : "Undo, or play on for the score.";
    return { text: `Lost: ${loss}. ${advice}`, tone: "bad" };
  }

  winText() {
    const { count, state } = this.attempt;
    const { best, found, par } = this.level;
    const score = this.puzzle.score(state);
    const points = score === null ? "" : ` with ${counted(score, "point")}`;
    const how = `in ${counted(count, this.puzzle.moveName)}${points}`;
    if (this.watched) return `The solution wins ${how}. Restart to try it yourself.`;
    if (this.helped) return `Won ${how}, with help.`;
    if (best === (score ?? count)) return `Won ${how}: the best possible.`;
    const mark = par ?? found;
    if (mark === undefined) return `Won ${how}.`;
    const short = score === null ? count - mark : mark - score;
    return `Won ${how}: ${short > 0 ? `${short} short of par` : "par or better"}.`;
  }

  /** Stop any playback, since the player has acted. @param {Note} [remark] @param {string} [news] */
  say(remark, news = "") {
    this.stop();
    this.remark = remark;
    this.onChange(`${news} ${this.note.text}`);
  }

  stop() {
    clearTimeout(this.playback);
    this.playback = undefined;
    this.asked = false;
  }

  /** @param {unknown} move */
  play(move) {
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
    if (this.view.draft?.canUndo()) return this.view.draft.undo();
    this.attempt.undo();
    this.moved("Undone.");
  }

  redo() {
    if (this.view.draft?.canRedo()) return this.view.draft.redo();
    this.attempt.redo();
    this.moved(this.lastMoveText(), this.attempt.lastStep);
  }

  restart() {
    // Help lasts until the player has won by their own hand.
    const fresh = this.won && !this.watched;
    if (fresh && this.helped) [this.attempt, this.helped] = [new Attempt(this.puzzle), false];
    this.attempt.restart();
    this.moved("Restarted.");
  }

  toggleSolution() {
    if (this.playback) return this.say(undefined, "Stopped.");
    if (this.attempt.count && !this.over && !this.watched && !this.asked) {
      this.say({ text: "That would replace your moves. Ask for the solution again to see it." });
      this.asked = true;
      return;
    }
    const moves = this.puzzle.readMoves(this.level.solution ?? "");
    /** @param {number} done @param {boolean} moved */
    const show = (done, moved) => {
      const next = () => show(done + 1, this.attempt.play(moves[done]));
      this.playback = done < moves.length ? setTimeout(next, this.view.pace) : undefined;
      this.view.draw(this.attempt.state, moved ? this.attempt.lastStep : undefined);
      this.onChange(moved && !this.won ? this.lastMoveText() : this.note.text);
    };
    this.attempt = new Attempt(this.puzzle);
    [this.helped, this.watched, this.asked, this.remark] = [true, true, false, undefined];
    this.progress.save(this.level.gameid, { moves: "", helped: true });
    show(0, false);
  }

  lastMoveText() {
    const { count, lastStep } = this.attempt;
    const move = this.puzzle.writeMoves([lastStep.move]);
    /** @type {Record<string, string>} */
    const ways = { U: "up", D: "down", L: "left", R: "right" };
    return `${capitalised(this.puzzle.moveName)} ${count}: ${ways[move] ?? move}.`;
  }

  /** @param {string} news @param {{before: unknown, move: unknown}} [step] */
  moved(news, step) {
    this.watched = false;
    this.save();
    this.view.draw(this.attempt.state, step);
    const stars = this.won ? ` ${counted(this.progress.starsFor(this.level), "star")}.` : "";
    this.say(undefined, `${news} ${this.view.describe(this.attempt.state)}${stars}`);
  }

  save() {
    const { attempt, level, helped } = this;
    const figure = this.puzzle.score(attempt.state) ?? attempt.count;
    if (this.won) this.progress.saveWin(level, figure, helped);
    else this.progress.save(level.gameid, { moves: attempt.written, helped });
  }
}
