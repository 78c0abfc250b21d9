/** The sandbox's screen: its clock, its buttons and keys, and painting by pointer or keyboard. */

import { keyName } from "../page/controls.js";
import { ask, closeDialogs, showDialog } from "../page/dialogs.js";
import { byId, find, focusOn } from "../page/elements.js";
import { Gestures, ignoreSecondTap } from "../page/gestures.js";
import { icon } from "../page/icons.js";
import { starRow } from "../page/stars.js";
import { capitalised, counted, numeral } from "../page/words.js";
import { Attempt } from "./attempt.js";
import { cellsAlong } from "./brush.js";
import { Drawing } from "./drawing.js";
import { Field } from "./field.js";
import { openScene } from "./files.js";
import { showHelp } from "./help.js";
import { Palette } from "./palette.js";
import { starsForWin } from "./saved.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {{list?: () => void, next?: () => void}} Ways Where a page with several scenes leads. */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, string>} The command of each key. */
const KEYS = {
  Space: "run",
  R: "rewind",
  Z: "undo",
  ".": "step",
  N: "next",
  S: "save",
  Esc: "list",
  "?": "help",
  Enter: "dab",
  E: "erase",
  M: "sort",
  "[": "smaller",
  "]": "larger",
  "+": "zoom-in",
  "-": "zoom-out",
  F: "speed",
};
const REPEATING = ["step", "undo", "zoom-in", "zoom-out"];
const SPEEDS = [1, 4, 0.25];
const SPEED_NAMES = ["\u00d71", "\u00d74", "\u00d7\u00bc"];
const FRAMES_PER_SECOND = 60;
/** Laying out text costs more than a step, so the count of steps is shown less often. */
const CLOCK_MS = 200;

/** @param {string} id @param {string} text */
function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} command */
const buttonsFor = (command) =>
  document.querySelectorAll(/** @type {"button"} */ (`[data-sand="${command}"]`));

export class SandboxScreen {
  /** @type {Drawing | Attempt | undefined} What is being played, while the screen is shown. */
  play = undefined;
  /** @type {Ways} */
  ways = {};
  speed = 0;
  remark = "";
  /** The row and column of the brush. */
  cursor = [0, 0];
  showsCursor = false;
  /** Whether Shift and the arrows are in the middle of a line, which is one change to undo. */
  inLine = false;
  frame = 0;
  lastFrame = 0;
  lastClock = 0;
  stepsOwed = 0;
  visits = 0;

  /**
   * @param {import("./types.js").SandboxData} data @param {import("../page/router.js").Router} router
   * @param {import("./saved.js").Saved} saved
   */
  constructor(data, router, saved) {
    this.data = data;
    this.router = router;
    this.saved = saved;
    this.field = new Field(data.art, () => this.play && this.field.draw(this.play.world));
    this.palette = new Palette(data, () => this.refresh());
    for (const button of document.querySelectorAll(/** @type {"button"} */ ("[data-sand]"))) {
      if (button.dataset.icon) button.append(icon(button.dataset.icon));
      button.addEventListener("click", () => {
        if (button.closest("dialog")) closeDialogs();
        this.command(button.dataset.sand ?? "");
      });
    }
    // After a click or a tap, Space and Enter belong to the field again.
    byId("sandbox").addEventListener("click", ({ detail, target }) => {
      if (detail && target instanceof Element && !target.closest("select")) focusOn(byId("field"));
    });
    addEventListener("keydown", (event) => this.keyPressed(event));
    addEventListener("pagehide", () => this.play?.keep());
    document.addEventListener("visibilitychange", () => this.play?.keep());
    new Gestures(byId("field"), this.surface());
  }

  /** @param {Scene} scene @param {Ways} ways */
  async show(scene, ways = {}) {
    this.router.show("sandbox", () => this.leave());
    if (!globalThis.DecompressionStream) return say("problem", "The sandbox needs a newer browser.");
    const visit = this.visits;
    const start = await openScene(scene);
    if (visit !== this.visits) return;
    const { challenge } = scene;
    const attempt = challenge && new Attempt(scene, challenge, start, this.saved, this.data.maxPieces);
    Object.assign(this, { ways, speed: 0, remark: "", showsCursor: false, inLine: false });
    this.cursor = scene.size.map((side) => side >> 1);
    document.title = scene.title;
    say("sandbox-name", scene.title);
    byId("sandbox").className = challenge ? "challenge" : "";
    for (const button of buttonsFor("list")) button.hidden = !ways.list;
    for (const button of buttonsFor("replace")) button.hidden = Boolean(challenge);
    for (const button of buttonsFor("forget")) button.hidden = !challenge || Boolean(ways.list);
    say("sandbox-save", challenge ? "Save the solution" : "Save as a scene");
    say("sandbox-clear", challenge ? "Take back all pieces" : "Clear the field");
    say("sandbox-rewind", challenge ? "Rewind" : "Restart");
    this.field.open(scene.size, challenge?.goals ?? []);
    this.play = attempt ?? new Drawing(scene, start, this.saved);
    this.palette.open(attempt);
    byId("sandbox").dataset.scene = scene.name;
    focusOn(byId("field"));
  }

  leave() {
    this.play?.keep();
    this.play = undefined;
    this.visits++;
    delete byId("sandbox").dataset.scene;
  }

  /** @param {number} now */
  tick(now) {
    const { play } = this;
    this.frame = 0;
    if (!play?.running) return;
    const rate = play.stepsPerSecond * SPEEDS[this.speed];
    // A slow device takes fewer steps, and does not fall ever further behind.
    const most = Math.ceil(rate / FRAMES_PER_SECOND) + 0.5;
    this.stepsOwed = Math.min(most, this.stepsOwed + ((now - this.lastFrame) * rate) / 1000);
    this.lastFrame = now;
    const due = this.stepsOwed >= 1 && !document.querySelector("dialog[open]");
    for (; due && this.stepsOwed >= 1 && !play.over; this.stepsOwed--) play.advance();
    if (play.over) return this.finish();
    if (due) this.field.draw(play.world);
    if (now - this.lastClock > CLOCK_MS) {
      this.lastClock = now;
      this.showClock(play);
    }
    this.frame = requestAnimationFrame((time) => this.tick(time));
  }

  /** The run has ended by itself, and another button may now be under the finger. */
  finish() {
    if (this.play) this.play.running = false;
    ignoreSecondTap();
    this.refresh();
  }

  /** @param {Drawing | Attempt} play */
  showClock(play) {
    const step = `Step ${numeral(play.steps)}`;
    byId("sandbox").dataset.steps = String(play.steps);
    if (play instanceof Drawing) return say("sandbox-clock", step);
    const { within, par } = play.challenge;
    const cells = `${counted(play.pieces.length, "cell")}${par === null ? "" : `, par ${numeral(par)}`}`;
    say("sandbox-clock", `${step}/${numeral(within)} \u00b7 ${cells}`);
  }

  /** The words under the field, and their class. @param {Drawing | Attempt} play */
  status(play) {
    if (this.remark) return [this.remark, "accent"];
    if (play instanceof Drawing)
      return [
        play.edited || !play.scene.note
          ? capitalised(this.palette.choice?.name ?? "eraser")
          : play.scene.note,
        "",
      ];
    const { run, pieces, scene, challenge } = play;
    if (run.reason) return [`Not won: ${run.reason}.`, "bad"];
    if (!run.won)
      return [scene.note || `Get ${challenge.goals.map((goal) => goal.wanted).join(", and ")}.`, ""];
    const better = pieces.length > (challenge.par ?? Infinity) ? ` Par is ${challenge.par}.` : "";
    const stars = starRow(starsForWin(scene, pieces.length));
    return [
      `${stars} Won at step ${numeral(run.steps)} with ${counted(pieces.length, "cell")}.${better}`,
      "good",
    ];
  }

  refresh() {
    const { play, field, palette } = this;
    if (!play) return;
    const won = play instanceof Attempt && play.run.won;
    const state = won ? "won" : play.over ? "lost" : play.running ? "running" : "paused";
    const [words, tone] = this.status(play);
    byId("sandbox").dataset.state = state;
    // At full speed the next frame draws it anyway, and twice would cost a slow device that frame.
    if (!play.running || play.stepsPerSecond * SPEEDS[this.speed] < FRAMES_PER_SECOND)
      field.draw(play.world);
    field.outline(this.showsCursor ? this.cursor : undefined, palette.radius);
    palette.refresh();
    this.showClock(play);
    say("sandbox-status", words);
    byId("sandbox-status").className = tone;
    const earned = this.saved.starsFor(play.scene);
    say("sandbox-stars", play instanceof Attempt ? starRow(earned) : "");
    byId("sandbox-stars").setAttribute("aria-label", counted(earned, "star"));
    say(
      "sandbox-run",
      won && this.ways.next ? "Next" : play.over ? "Try again" : play.running ? "Pause" : "Run",
    );
    say("sandbox-speed", SPEED_NAMES[this.speed]);
    say(
      "sandbox-replace",
      `Brush replaces: ${play instanceof Drawing && play.replaces ? "on" : "off"}`,
    );
    for (const button of buttonsFor("undo"))
      button.setAttribute("aria-disabled", String(!play.earlier.length));
    byId("sandbox-unsaved").hidden = !this.saved.store.refused;
    if (play.running && !this.frame) {
      this.lastFrame = performance.now();
      this.frame = requestAnimationFrame((time) => this.tick(time));
    }
  }

  /** Paint from the cursor to a cell. @param {number[]} to */
  paintTo(to) {
    const { play, palette } = this;
    if (!play) return;
    this.remark =
      play.paint(palette.material, cellsAlong(play.world, this.cursor, to, palette.radius)) ||
      this.remark;
    this.cursor = to;
    this.refresh();
  }

  /** @param {number[]} cell */
  beginStroke(cell) {
    this.play?.remember();
    this.remark = "";
    this.paintTo((this.cursor = cell));
  }

  /** Store what has changed, and show it. */
  settle() {
    this.play?.keep();
    this.refresh();
  }

  /** @returns {import("../page/gestures.js").Surface} */
  surface() {
    const { field } = this;
    /** @type {unknown} What the stroke began on, since a key may leave it halfway. */
    let painted;
    return {
      isZoomed: () => field.zoom > 1,
      takesSwipes: () => false,
      swipe: () => {},
      point: (at) => {
        this.showsCursor = false;
        field.outline(at && field.cellAt(at), this.palette.radius);
      },
      tap: (at) => {
        const [row, col] = field.cellAt(at);
        if (row < 0 || col < 0 || row >= field.rows || col >= field.cols) return;
        this.beginStroke([row, col]);
        this.settle();
      },
      grab: (from) => {
        this.beginStroke(field.cellAt(from));
        painted = this.play;
        return true;
      },
      drag: (to) => painted === this.play && this.paintTo(field.cellAt(to)),
      drop: (kept) => {
        if (!kept && painted === this.play) this.play?.undo();
        this.settle();
      },
      pan: (right, down) => field.pan(right, down),
      zoomBy: (factor, about) => field.zoomBy(factor, about),
    };
  }

  /** @param {string} name */
  command(name) {
    const { play, palette, field, ways } = this;
    if (!play) return;
    const won = play instanceof Attempt && play.run.won;
    /** @type {Record<string, () => unknown>} */
    const commands = {
      run: () => {
        if (won && ways.next) ways.next();
        else if (play.over) play.rewind();
        else play.running = !play.running;
      },
      step: () => {
        play.running = false;
        play.advance();
      },
      rewind: () => play.rewind(),
      undo: () => play.undo(),
      clear: () => play.clear(),
      dab: () => {
        this.showsCursor = true;
        this.beginStroke(this.onField(this.cursor));
      },
      speed: () => (this.speed = (this.speed + 1) % SPEEDS.length),
      replace: () => play instanceof Drawing && (play.replaces = !play.replaces),
      erase: () => palette.toggleEraser(),
      sort: () => palette.nextSort(),
      smaller: () => palette.resize(-1),
      larger: () => palette.resize(1),
      "zoom-in": () => field.zoomBy(1.5),
      "zoom-out": () => field.zoomBy(1 / 1.5),
      fit: () => field.zoomBy(0),
      next: () => ways.next?.(),
      list: () => ways.list?.(),
      menu: () => showDialog("sandbox-menu"),
      help: () => showHelp(play.scene, this.data.art),
      save: () => this.save(play, true),
      copy: () => this.save(play, false),
      forget: () => this.askToReset(play.scene),
    };
    [this.remark, this.inLine] = ["", false];
    commands[name]();
    this.settle();
  }

  /** @param {Scene} scene */
  askToReset(scene) {
    const text = "This erases your stars and pieces for this challenge. It cannot be undone.";
    ask({ title: "Reset your progress?", text, yes: "Erase it all" }, () => {
      this.saved.reset([scene]);
      this.show(scene);
    });
  }

  /**
   * Download the scene or the solution, or else show it to be copied.
   * @param {Drawing | Attempt} play @param {boolean} asFile
   */
  async save(play, asFile) {
    const text = await play.fileText();
    if (!asFile) {
      const box = find("sandbox-text", HTMLTextAreaElement);
      box.value = text;
      showDialog("sandbox-copy");
      return box.select();
    }
    const stem = [...play.scene.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")]
      .slice(0, 40)
      .join("");
    const link = document.createElement("a");
    link.download = `${play instanceof Attempt ? "solution" : "scene"}-${stem}.json`;
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.click();
    // The page is not told when a download is blocked, as it is in many frames.
    this.remark = `Look for ${link.download} in your downloads. If it is not there, use Copy as text.`;
    this.refresh();
  }

  /** The nearest cell of the field. @param {number[]} cell */
  onField(cell) {
    return [this.field.rows, this.field.cols].map((side, n) =>
      Math.max(0, Math.min(side - 1, cell[n])),
    );
  }

  /** @param {number[]} way @param {boolean} painting */
  moveCursor(way, painting) {
    const from = this.onField(this.cursor);
    const to = this.onField(from.map((at, n) => at + way[n] * Math.max(1, this.palette.radius)));
    this.showsCursor = true;
    if (painting && !this.inLine) this.beginStroke(from);
    if (painting) this.paintTo(to);
    [this.cursor, this.inLine] = [to, painting];
    this.field.reveal(to);
    say("sandbox-position", `Row ${to[0]}, column ${to[1]}`);
    this.refresh();
  }

  /** @param {KeyboardEvent} event */
  keyPressed(event) {
    const [name, { target }] = [keyName(event), event];
    if (!name || !this.play || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const way = ARROWS[name.replace("Shift+", "")];
    const presses = ["Enter", "Space"].includes(name);
    if (
      target instanceof HTMLSelectElement
        ? presses || way
        : target instanceof HTMLButtonElement && presses
    )
      return;
    if (way) this.moveCursor(way, event.shiftKey);
    else if (/^\d$/.test(name)) this.palette.chooseByDigit(Number(name));
    else if (!KEYS[name]) return;
    else if (!event.repeat || REPEATING.includes(KEYS[name])) this.command(KEYS[name]);
    event.preventDefault();
    if (this.play) focusOn(byId("field"));
  }
}
