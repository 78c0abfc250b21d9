/** Turning pointer events into taps, swipes, drags, pans and pinches. Places are in client pixels. */

const SLOP_PIXELS = 10;
const SWIPE_PIXELS = 24;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 32;

/**
 * @typedef {object} Surface What gestures act on.
 * @property {() => boolean} isZoomed If so, a drag pans.
 * @property {(at?: number[]) => void} point
 * @property {(at: number[]) => void} tap
 * @property {() => boolean} takesSwipes
 * @property {(key: string) => void} swipe
 * @property {(from: number[], to: number[]) => boolean} grab Says whether a piece was there to drag.
 * @property {(to: number[]) => void} drag
 * @property {(kept: boolean) => void} drop
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, about: number[]) => void} zoomBy
 */

/** @param {MouseEvent} event */
const placeOf = (event) => [event.clientX, event.clientY];
/** @param {number[]} a @param {number[]} b */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @param {number[][]} places */
const middleOf = (places) =>
  [0, 1].map((n) => places.reduce((sum, at) => sum + at[n], 0) / places.length);

/** @type {PointerEvent | undefined} */
let lastLift;
let guarding = false;

/** Have the second half of a double tap do nothing, since the first has changed what lies under it. */
export function ignoreSecondTap() {
  guarding = true;
}

/** Watch every press on the page, so that `ignoreSecondTap` can stop one before anything hears it. */
export function watchForDoubleTaps() {
  let ignoring = false;
  /** @param {Event} event */
  function stop(event) {
    if (!ignoring) return;
    event.stopPropagation();
    event.preventDefault();
  }
  /** @param {PointerEvent} event */
  function pressed(event) {
    const soon = lastLift && event.timeStamp - lastLift.timeStamp < DOUBLE_TAP_MS;
    const near = lastLift && distance(placeOf(event), placeOf(lastLift)) < DOUBLE_TAP_PIXELS;
    guarding = ignoring = Boolean(guarding && soon && near);
    stop(event);
  }
  addEventListener("pointerdown", pressed, true);
  addEventListener("pointerup", (event) => ignoring || (lastLift = event), true);
  // A click with no detail comes from a key or a screen reader.
  addEventListener("click", (event) => event.detail && stop(event), true);
}

export class Gestures {
  /** @param {HTMLElement} element @param {Surface} surface */
  constructor(element, surface) {
    this.element = element;
    this.surface = surface;
    /** @type {Map<number, number[]>} Where each pointer that is down now is. */
    this.down = new Map();
    this.start = [0, 0];
    /** @type {"tap" | "slide" | "swipe" | "drag" | "pan"} What the press has turned out to be. */
    this.kind = "tap";
    element.addEventListener("pointerdown", (event) => this.pressed(event));
    element.addEventListener("pointermove", (event) => this.moved(event));
    element.addEventListener("pointerup", (event) => this.lifted(event));
    element.addEventListener("pointercancel", (event) => {
      if (this.down.delete(event.pointerId)) this.becomePan();
    });
    element.addEventListener("pointerleave", () => surface.point());
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("wheel", (event) => this.wheeled(event), { passive: false });
    // Left to itself, the browser takes a swipe for a fling, and swallows the tap that follows.
    const hold = (/** @type {Event} */ event) =>
      event.cancelable && !this.magnified && event.preventDefault();
    element.addEventListener("touchmove", hold, { passive: false });
    visualViewport?.addEventListener("resize", () =>
      element.classList.toggle("magnified", this.magnified),
    );
  }

  /** Whether the browser has enlarged the whole page. Fingers then pan and pinch that. */
  get magnified() {
    return (visualViewport?.scale ?? 1) > 1.01;
  }

  /** A pan lasts until every finger is up, so what is left of a pinch makes no move. */
  becomePan() {
    if (this.kind === "drag") this.surface.drop(false);
    this.kind = "pan";
    this.surface.point();
  }

  /** @param {PointerEvent} event */
  pressed(event) {
    if (event.isPrimary) this.down.clear();
    this.down.set(event.pointerId, placeOf(event));
    this.element.setPointerCapture(event.pointerId);
    if (!event.isPrimary || event.button !== 0) return this.becomePan();
    [this.kind, this.start] = ["tap", placeOf(event)];
    this.surface.point(this.start);
  }

  /** @param {PointerEvent} event */
  moved(event) {
    const { surface, down } = this;
    const at = placeOf(event);
    if (!down.has(event.pointerId))
      return event.pointerType === "touch" ? undefined : surface.point(at);
    const before = [...down.values()];
    const after = [...down.set(event.pointerId, at).values()];
    if (this.kind === "tap" && distance(at, this.start) > SLOP_PIXELS) this.decide(event);
    if (this.kind === "drag") return surface.drag(at);
    if (this.kind !== "pan") return surface.point(at);
    const [from, to] = [middleOf(before), middleOf(after)];
    surface.pan(to[0] - from[0], to[1] - from[1]);
    const spread = before.length > 1 && distance(before[0], before[1]);
    if (spread) surface.zoomBy(distance(after[0], after[1]) / spread, to);
  }

  /** Settle what a press is, now that it has moved. @param {PointerEvent} event */
  decide(event) {
    const { surface } = this;
    if (surface.grab(this.start, placeOf(event))) this.kind = "drag";
    else if (surface.isZoomed() || this.magnified || event.pointerType === "mouse") this.becomePan();
    else this.kind = surface.takesSwipes() ? "swipe" : "slide";
  }

  /** @param {PointerEvent} event */
  lifted(event) {
    if (!this.down.delete(event.pointerId)) return;
    const { surface, kind, start } = this;
    const at = placeOf(event);
    if (kind === "drag") surface.drop(true);
    if (kind === "tap" || kind === "slide") surface.tap(at);
    if (kind === "swipe" && distance(at, start) >= SWIPE_PIXELS) {
      const [right, down] = [at[0] - start[0], at[1] - start[1]];
      surface.swipe(
        Math.abs(right) > Math.abs(down) ? "LR"[Number(right > 0)] : "UD"[Number(down > 0)],
      );
    }
  }

  /**
   * A plain turn of the wheel is left to scroll the page that may hold this one.
   * @param {WheelEvent} event
   */
  wheeled(event) {
    if (!event.ctrlKey && !this.surface.isZoomed()) return;
    event.preventDefault();
    if (event.ctrlKey)
      this.surface.zoomBy(2 ** (-Math.max(-50, Math.min(50, event.deltaY)) / 100), placeOf(event));
    else this.surface.pan(-event.deltaX, -event.deltaY);
  }
}
