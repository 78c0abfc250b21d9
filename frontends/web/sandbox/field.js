/** The field on the screen: its picture, the goals on it, the brush's outline, and the zoom. */

import { byId, element, find } from "../page/elements.js";
import { numeral } from "../page/words.js";
import { LEAST_SHAPE_PIXELS, Picture, swatch } from "./picture.js";
import { holds } from "./run.js";

/** A larger picture is stretched by the browser, which costs a frame less. */
const MOST_PIXELS = 400_000;
const MOST_CELL_PIXELS = 48;

/** @param {import("./types.js").Goal} goal */
function bound({ least, most }) {
  if (most === null) return `\u2265 ${numeral(least)}`;
  if (least === most) return `= ${numeral(most)}`;
  return least ? `${numeral(least)}\u2013${numeral(most)}` : `\u2264 ${numeral(most)}`;
}

export class Field {
  /** @param {import("./types.js").Art} art @param {() => void} redraw */
  constructor(art, redraw) {
    this.art = art;
    this.redraw = redraw;
    this.holder = byId("field");
    this.rows = this.cols = this.zoom = this.cellPixels = 1;
    /** The top left of the field, in pixels from that of its holder. */
    this.corner = [0, 0];
    /** @type {Picture | undefined} */
    this.picture = undefined;
    /** @type {{goal: import("./types.js").Goal, label: HTMLElement, text: Text}[]} */
    this.goals = [];
    new ResizeObserver(() => this.layOut()).observe(this.holder);
  }

  /** @param {number[]} size @param {import("./types.js").Goal[]} goals */
  open([rows, cols], goals) {
    Object.assign(this, { rows, cols, zoom: 1, picture: undefined });
    /** @type {Map<string, HTMLElement>} Goals with one rectangle share its box. */
    const boxes = new Map();
    this.goals = goals.map((goal, n) => {
      const box =
        boxes.get(String(goal.rect)) ??
        this.placed(element("div", "goal", element("div", "")), goal.rect);
      const [top, left, height, width] = goal.rect;
      box.classList.toggle("high", 2 * top + height < rows);
      box.classList.toggle("right", 2 * left + width > cols);
      boxes.set(String(goal.rect), box);
      const text = new Text();
      const label = element(
        "p",
        "",
        goals.length > 1 ? element("b", "", `${n + 1}.`) : "",
        swatch(this.art, goal),
        text,
      );
      label.title = `Goal ${n + 1}: ${goal.wanted}`;
      box.children[0].append(label);
      return { goal, label, text };
    });
    byId("goal-boxes").replaceChildren(...boxes.values());
    this.layOut();
  }

  /** @param {HTMLElement} box @param {number[]} rect */
  placed(box, rect) {
    const [top, left, height, width] = rect.map(
      (cells, n) => `${(100 * cells) / (n % 2 ? this.cols : this.rows)}%`,
    );
    Object.assign(box.style, { top, left, height, width });
    return box;
  }

  get fittedPixels() {
    return Math.min(this.holder.clientWidth / this.cols, this.holder.clientHeight / this.rows);
  }

  layOut() {
    if (!this.fittedPixels) return;
    const { rows, cols, holder } = this;
    const pixels = (this.cellPixels = this.fittedPixels * this.zoom);
    const spare = [holder.clientWidth - cols * pixels, holder.clientHeight - rows * pixels];
    this.corner = spare.map((room, n) =>
      room >= 0 ? room / 2 : Math.max(room, Math.min(0, this.corner[n])),
    );
    const [left, top, width, height] = [...this.corner, cols * pixels, rows * pixels].map(
      (n) => `${n}px`,
    );
    Object.assign(byId("field-sheet").style, { left, top, width, height });
    byId("field-sheet").style.setProperty("--cell", `${pixels}px`);
    byId("field-sheet").classList.toggle("ruled", pixels >= 7 && this.goals.length > 0);
    byId("field-fit").hidden = this.zoom === 1;
    const most = Math.min(
      Math.ceil(pixels * devicePixelRatio),
      Math.floor(Math.sqrt(MOST_PIXELS / rows / cols)),
      MOST_CELL_PIXELS,
    );
    const scale = Math.min(pixels, most) < LEAST_SHAPE_PIXELS ? 1 : most;
    if (this.picture?.scale === scale) return;
    const canvas = find("field-picture", HTMLCanvasElement);
    canvas.classList.toggle("blocky", scale === 1 && pixels * devicePixelRatio >= 1);
    this.picture = new Picture(canvas, this.art, this, scale);
    this.redraw();
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.corner = [this.corner[0] + right, this.corner[1] + down];
    this.layOut();
  }

  /** @param {number} factor @param {number[]} [about] In client pixels. */
  zoomBy(factor, about) {
    const { x, y, width, height } = this.holder.getBoundingClientRect();
    const fixed = about ? [about[0] - x, about[1] - y] : [width / 2, height / 2];
    const zoom = Math.max(1, Math.min(this.zoom * factor, MOST_CELL_PIXELS / this.fittedPixels));
    this.corner = this.corner.map((edge, n) => fixed[n] + ((edge - fixed[n]) * zoom) / this.zoom);
    this.zoom = zoom;
    this.layOut();
  }

  /** Pan until a cell is in view. @param {number[]} cell */
  reveal([row, col]) {
    const room = [this.holder.clientWidth, this.holder.clientHeight];
    const [right, down] = [col, row].map((cells, n) => {
      const at = this.corner[n] + cells * this.cellPixels;
      return Math.max(0, Math.min(at, room[n] - this.cellPixels)) - at;
    });
    this.pan(right, down);
  }

  /** The row and column under a point, which may be off the field. @param {number[]} at */
  cellAt(at) {
    const { x, y } = this.holder.getBoundingClientRect();
    return [at[1] - y - this.corner[1], at[0] - x - this.corner[0]].map((n) =>
      Math.floor(n / this.cellPixels),
    );
  }

  /** @param {number[] | undefined} cell @param {number} radius */
  outline(cell, radius) {
    const brush = byId("field-brush");
    brush.hidden = !cell;
    brush.classList.toggle("round", radius > 0);
    if (cell) this.placed(brush, [cell[0] - radius, cell[1] - radius, 2 * radius + 1, 2 * radius + 1]);
  }

  /** @param {import("./world.js").World} world */
  draw(world) {
    this.picture?.draw(world);
    for (const { goal, label, text } of this.goals) {
      const count = world.count(goal);
      const shown = `${numeral(count)} (${bound(goal)})${holds(goal, count) ? " \u2713" : ""}`;
      if (text.data !== shown) text.data = shown;
      label.classList.toggle("met", holds(goal, count));
    }
  }
}
