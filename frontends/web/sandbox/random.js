/** The streams of puzzlecore/rng.py. A number of 64 bits is two halves, since BigInt is slow. */

let high = 0;
let low = 0;

/** @param {number} byHigh @param {number} byLow */
function multiply(byHigh, byLow) {
  const a = low >>> 16;
  const b = low & 0xffff;
  const c = byLow >>> 16;
  const d = byLow & 0xffff;
  const first = (Math.imul(a, d) + (Math.imul(b, d) >>> 16)) | 0;
  const second = (Math.imul(b, c) + (first & 0xffff)) | 0;
  const carry = Math.imul(a, c) + (first >>> 16) + (second >>> 16);
  high = (carry + Math.imul(high, byLow) + Math.imul(low, byHigh)) | 0;
  low = Math.imul(low, byLow);
}

/** @param {number} shift */
function fold(shift) {
  low ^= (low >>> shift) | (high << (32 - shift));
  high ^= high >>> shift;
}

function mix() {
  fold(30);
  multiply(0xbf58476d | 0, 0x1ce4e5b9);
  fold(27);
  multiply(0x94d049bb | 0, 0x133111eb);
  fold(31);
}

export class Seed {
  /** @param {number} seedHigh @param {number} seedLow */
  constructor(seedHigh, seedLow) {
    [high, low] = [seedHigh, seedLow];
    mix();
    this.high = high;
    this.low = low;
  }

  /** @param {string} digits */
  static from(digits) {
    const whole = BigInt(digits);
    return new Seed(Number(whole >> 32n) | 0, Number(whole & 0xffffffffn) | 0);
  }

  /** The lowest bit of a stream's number. @param {number} stream @param {number} index */
  coin(stream, index) {
    high = (stream + (index + 1) / 2 ** 32) | 0;
    low = (index + 1) | 0;
    multiply(0x9e3779b9 | 0, 0x7f4a7c15);
    const sum = (low >>> 0) + (this.low >>> 0);
    high = (high + this.high + (sum > 0xffffffff ? 1 : 0)) | 0;
    low = sum | 0;
    mix();
    return low & 1;
  }

  /** The seed that one step draws from. @param {number} steps */
  ofStep(steps) {
    this.coin(0, steps);
    return new Seed(high, low);
  }
}
