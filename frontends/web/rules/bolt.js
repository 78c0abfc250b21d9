// Cloth's ranks and chance, as in puzzlecore/games/cloth/ranks.py and puzzlecore/rng.py.

/**
 * A special piece, the score from which it enters as itself, and its chance in thousandths.
 * @typedef {[piece: string, threshold: number, chance: number]} Special
 * @typedef {{colours: number, specials: Special[]}} Rank
 */

/** @type {Record<string, Rank>} */
export const RANKS = {
  able: { colours: 4, specials: [["A", 0, 10], ["S", 100, 2]] },
  distinguished: { colours: 4, specials: [["A", 0, 5], ["R", 100, 2], ["B", 50, 4], ["S", 150, 2]] },
  respected: { colours: 5, specials: [["A", 0, 5], ["R", 90, 2], ["B", 50, 4], ["S", 200, 2]] },
  master: withEverySpecial(5, 80, [150, 1], 250),
  renowned: withEverySpecial(6, 70, [0, 3], 300),
  grandmaster: withEverySpecial(6, 60, [0, 3], 350),
  legendary: withEverySpecial(7, 50, [0, 4], 400),
  ultimate: withEverySpecial(7, 40, [0, 5], 450),
};

/**
 * @param {number} colours
 * @param {number} rotator Its threshold.
 * @param {[number, number]} giant Its threshold and chance.
 * @param {number} scrambler Its threshold.
 * @returns {Rank}
 */
function withEverySpecial(colours, rotator, giant, scrambler) {
  return {
    colours,
    specials: [["A", 0, 5], ["R", rotator, 2], ["G", ...giant], ["B", 50, 4], ["S", scrambler, 2]],
  };
}

/**
 * The SplitMix64 output function.
 * @param {bigint} value
 */
function mix(value) {
  let z = BigInt.asUintN(64, value);
  z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}

/**
 * @param {bigint} seed
 * @param {number} stream
 * @param {number} index
 */
export function draw(seed, stream, index) {
  return mix(mix(seed) + 0x9e3779b97f4a7c15n * ((BigInt(stream) << 32n) + BigInt(index) + 1n));
}

/**
 * The piece that enters a column after `index` others have, at this score.
 * @param {Rank} rank
 * @param {bigint} seed
 * @param {number} col
 * @param {number} index
 * @param {number} score
 */
export function boltPiece(rank, seed, col, index, score) {
  const drawn = draw(seed, col, index);
  const colour = String(1 + (Number(drawn >> 32n) % rank.colours));
  let ticket = Number(drawn & 0xffffffffn) % 1000;
  for (const [piece, threshold, chance] of rank.specials) {
    if (ticket < chance) return score >= threshold ? piece : colour;
    ticket -= chance;
  }
  return colour;
}
