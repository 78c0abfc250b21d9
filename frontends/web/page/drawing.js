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

/** @param {number[]} pose x, y and perhaps a scale. */
const transformFor = ([x, y, scale = 1]) => `translate(${x}px, ${y}px) scale(${scale})`;

/**
 * @param {Element} parent @param {string} id @param {number[]} centre
 * @param {number} width @param {number} height @param {number} degrees
 */
export function placeSprite(parent, id, centre, width, height, degrees) {
  const piece = group(parent);
  piece.style.transform = transformFor(centre);
  const where = { x: -width / 2, y: -height / 2, width, height };
  shape(piece, "use", { href: `#${id}`, ...where, transform: `rotate(${degrees})` });
  return piece;
}

/**
 * Take a placed sprite through some poses, and leave it in the last. With reduced motion it jumps.
 * @param {SVGElement} piece @param {number} duration @param {number[][]} poses
 */
export function glide(piece, duration, poses, delay = 0) {
  const frames = poses.map((pose) => ({ transform: transformFor(pose), easing: "ease-in-out" }));
  piece.style.transform = frames[frames.length - 1].transform;
  if (!reducedMotion.matches) piece.animate(frames, { duration, delay, fill: "backwards" });
}
