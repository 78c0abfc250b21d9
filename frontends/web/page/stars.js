/** The rule for stars, as in frontends/play/stars.py. */

export const MAX_STARS = 3;

/** How far from its target a win may be, and earn two stars. @param {number} target */
const margin = (target) => Math.ceil(Math.abs(target) / 4);

/**
 * The stars for a puzzle that has been won: 1, 2 if near the target, 3 if on it unaided.
 * @param {number} result The best of all wins.
 * @param {number | undefined} unaided The best with no help.
 * @param {number | undefined} target Best, or Par.
 * @param {boolean} forScore
 * @returns {number}
 */
export function stars(result, unaided, target, forScore) {
  if (target === undefined) return 1;
  const sign = forScore ? -1 : 1;
  if (unaided !== undefined && sign * (unaided - target) <= 0) return 3;
  return sign * (result - target) <= margin(target) ? 2 : 1;
}

/** Those not earned are hollow, so that colour is not the only sign. @param {number} count */
export const starRow = (count) => "\u2605".repeat(count) + "\u2606".repeat(MAX_STARS - count);

/**
 * What the stars are for, with the figures of a level that has them.
 * @param {boolean} forScore
 * @param {number} [target]
 */
export function starRules(forScore, target) {
  const name = forScore ? "Par" : "Best";
  const figure = (/** @type {number} */ slack) =>
    target
      ? `: ${target + (forScore ? -slack : slack)} ${forScore ? "points or more" : "or fewer"}`
      : "";
  return [
    "A win",
    `A win within a quarter of ${name}${figure(margin(target ?? 0))}`,
    `${name}, with no hint or solution${figure(0)}`,
  ];
}
