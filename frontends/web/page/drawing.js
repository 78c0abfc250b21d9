/** Drawing and animating SVG. Colours are the art's roles, such as "target-tile". */

/** @type {Record<string, number>} The turn that points a sprite the way of each key. */
export const DEGREES = { U: 0, R: 90, D: 180, L: 270 };
/** @type {Record<string, number[]>} Down and right. */
export const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(parent, tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return parent.appendChild(made);
}

/** @param {Element} parent */
export const group = (parent) => shape(parent, "g", {});

/**
 * @param {Element} parent @param {string} colour @param {number} x @param {number} y
 * @param {number} width @param {number} height
 */
export function box(parent, colour, x, y, width, height, radius = 0) {
  // Square corners meet their neighbours', and smoothing would leave a seam between them.
  const edges = { "shape-rendering": radius ? "auto" : "crispEdges", rx: radius };
  shape(parent, "rect", { x, y, width, height, fill: `var(--${colour})`, ...edges });
}

/** @param {number} cell @param {number} cols */
export const floorColour = (cell, cols) =>
  (Math.floor(cell / cols) + (cell % cols)) % 2 ? "alternate-floor" : "floor";

/**
 * Poses go in the attribute, since WebKit multiplies a CSS translation by the page's zoom.
 * @param {SVGElement} piece @param {number[]} pose x, y and perhaps a scale.
 */
const setPose = (piece, [x, y, scale = 1]) =>
  piece.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);

/**
 * @param {Element} parent @param {string} id @param {number[]} centre
 * @param {number} width @param {number} height @param {number} degrees
 */
export function placeSprite(parent, id, centre, width, height, degrees) {
  const piece = group(parent);
  setPose(piece, centre);
  const where = { x: -width / 2, y: -height / 2, width, height };
  shape(piece, "use", { href: `#${id}`, ...where, transform: `rotate(${degrees})` });
  return piece;
}

/**
 * A stage's `place`. Each piece has its sprite's name as `data-piece`.
 * @param {import("./types.js").GameData} game
 * @returns {import("./types.js").Stage<unknown, unknown>["place"]}
 */
export function placer({ sprites, spriteHeight }) {
  return (parent, sprite, centre, width = 1, degrees = 0) => {
    const piece = placeSprite(parent, sprites[sprite], centre, width, width * spriteHeight, degrees);
    piece.dataset.piece = sprite;
    return piece;
  };
}

/** @type {Map<SVGElement, {poses: number[][], starts: number, duration: number}>} */
const gliding = new Map();
let nextFrame = 0;

/** @param {SVGElement} piece @param {number[][]} poses */
function arrive(piece, poses) {
  const last = poses[poses.length - 1];
  gliding.delete(piece);
  if (last[2] === 0) piece.remove();
  else setPose(piece, last);
}

function drawFrame() {
  const now = performance.now();
  for (const [piece, { poses, starts, duration }] of gliding) {
    if (now >= starts + duration || !piece.isConnected) {
      arrive(piece, poses);
    } else if (now > starts) {
      const along = ((now - starts) / duration) * (poses.length - 1);
      const [from, to] = poses.slice(Math.floor(along));
      const eased = (1 - Math.cos(Math.PI * (along % 1))) / 2;
      setPose(
        piece,
        [0, 1, 2].map((n) => (from[n] ?? 1) * (1 - eased) + (to[n] ?? 1) * eased),
      );
    }
  }
  nextFrame = gliding.size ? requestAnimationFrame(drawFrame) : 0;
}

/**
 * Take a placed sprite through some poses, and leave it in the last, or remove it if that has no size.
 * With reduced motion it jumps.
 * @param {SVGElement} piece @param {number} duration @param {number[][]} poses
 */
export function glide(piece, duration, poses, delay = 0) {
  if (reducedMotion.matches) return arrive(piece, poses);
  setPose(piece, poses[0]);
  gliding.set(piece, { poses, starts: performance.now() + delay, duration });
  nextFrame ||= requestAnimationFrame(drawFrame);
}

/** End every glide within an element at once. @param {Element} parent */
export function finishGlides(parent) {
  for (const [piece, { poses }] of gliding) if (parent.contains(piece)) arrive(piece, poses);
}
