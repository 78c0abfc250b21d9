/** The board's frame: its labels and zoom, and the mouse and fingers on it. */

import { STEPS, group, shape } from "./drawing.js";
import { byId, find } from "./elements.js";

const SWIPE_PIXELS = 24;
const LABEL_PIXELS = 12;
const LABEL_MARGIN = 20;
const LARGEST_UNIT = 130;
const LEAST_TO_SEE = 16;
const LEAST_TO_TAP = 32;
const MAX_ZOOM = 8;

export class Board {
  /** @param {() => import("./session.js").Session} session @param {() => void} onResize */
  constructor(session, onResize) {
    this.session = session;
    this.frame = byId("board");
    this.svg = find("picture", SVGSVGElement);
    this.labels = group(this.svg);
    this.zoom = 1;
    /** Whether the cells are too small until they are zoomed. */
    this.crowded = false;
    /** @type {PointerEvent | undefined} */
    this.press = undefined;
    new ResizeObserver(() => {
      this.fit();
      onResize();
    }).observe(this.frame, { box: "border-box" });
    this.frame.addEventListener("pointerdown", (event) => this.pressed(event));
    this.frame.addEventListener("pointermove", (event) => this.pointAt(event));
    this.frame.addEventListener("pointerup", (event) => this.released(event));
    // Left to itself, the browser takes a swipe for a fling, and swallows the tap that follows.
    this.frame.addEventListener(
      "touchmove",
      (event) => {
        if (this.zoom === 1 && event.touches.length === 1 && event.cancelable) event.preventDefault();
      },
      { passive: false },
    );
    for (const type of ["pointerleave", "pointercancel"]) {
      this.frame.addEventListener(type, () => {
        this.press = undefined;
        this.session().view.point?.();
      });
    }
  }

  /** Empty the board, and give a view somewhere to draw. */
  clear() {
    this.zoom = 1;
    this.svg.replaceChildren(this.labels);
    return group(this.svg);
  }

  /** Zoom about the middle of what is shown. @param {number} zoom */
  zoomTo(zoom) {
    const { frame } = this;
    const x = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const y = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    this.zoom = Math.max(1, Math.min(MAX_ZOOM, zoom));
    this.fit();
    frame.scrollLeft = x * frame.scrollWidth - frame.clientWidth / 2;
    frame.scrollTop = y * frame.scrollHeight - frame.clientHeight / 2;
  }

  /** @param {string} key */
  pan(key) {
    const [down, right] = STEPS[key];
    this.frame.scrollBy((right * this.frame.clientWidth) / 4, (down * this.frame.clientHeight) / 4);
  }

  fit() {
    const { grid, click } = this.session().view;
    const [left, top, width, height] = grid.frame;
    const room = [this.frame.offsetWidth, this.frame.offsetHeight].map((n) => n - LABEL_MARGIN - 8);
    const fitted = Math.max(1, Math.min(room[0] / width, room[1] / height, LARGEST_UNIT));
    const unit = fitted * this.zoom;
    const margin = LABEL_MARGIN / unit;
    this.crowded = fitted * grid.step[0] < (click ? LEAST_TO_TAP : LEAST_TO_SEE);
    const shown = [left - margin, top - margin, width + margin, height + margin];
    this.svg.setAttribute("viewBox", shown.join(" "));
    this.svg.setAttribute("width", String(shown[2] * unit));
    this.svg.setAttribute("height", String(shown[3] * unit));
    this.frame.classList.toggle("zoomed", this.zoom > 1);
    this.drawLabels(unit);
  }

  /** Number the rows and columns, as far as there is room. @param {number} unit In pixels. */
  drawLabels(unit) {
    const { puzzle, view } = this.session();
    const { first, step, frame } = view.grid;
    this.labels.replaceChildren();
    this.labels.setAttribute("transform", `scale(${1 / unit})`);
    [puzzle.cols, puzzle.rows].forEach((count, axis) => {
      const every = [1, 2, 5, 10].find((n) => n * step[axis] * unit >= 1.4 * LABEL_PIXELS) ?? 20;
      for (let n = 0; n < count; n += every) {
        const at = [frame[0] * unit - LABEL_MARGIN / 2, frame[1] * unit - LABEL_MARGIN / 2];
        at[axis] = (first[axis] + n * step[axis]) * unit;
        const where = { x: at[0], y: at[1] + 0.35 * LABEL_PIXELS, "font-size": LABEL_PIXELS };
        shape(this.labels, "text", where).textContent = String(n);
      }
    });
  }

  /** In the view's units. @param {PointerEvent} event */
  placeOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {PointerEvent} event */
  pressed(event) {
    const onScrollBar = this.zoom > 1 && event.target === this.frame;
    // A second finger makes a pinch, which is no move.
    this.press = event.isPrimary && event.button === 0 && !onScrollBar ? event : undefined;
    if (this.press) this.frame.setPointerCapture(event.pointerId);
    this.pointAt(event);
  }

  /** @param {PointerEvent} event */
  pointAt(event) {
    const { view, playback } = this.session();
    if (!playback) view.point?.(this.placeOf(event));
  }

  /** @param {PointerEvent} event */
  released(event) {
    const { press } = this;
    const { view, over } = this.session();
    this.press = undefined;
    if (press?.pointerId !== event.pointerId || over) return;
    const [right, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (view.swipes && Math.hypot(right, down) >= SWIPE_PIXELS) {
      const sideways = Math.abs(right) > Math.abs(down);
      view.arrow(sideways ? "LR"[Number(right > 0)] : "UD"[Number(down > 0)]);
    } else {
      const [x, y] = this.placeOf(event);
      view.click?.(x, y);
    }
  }
}
