// Reading a GameID from a link.

import { Blobs } from "./blobs.js";
import { Cloth } from "./cloth.js";
import { InputError } from "./errors.js";
import { GetItOut } from "./getitout.js";
import { IceCream } from "./icecream.js";

/** @typedef {IceCream | GetItOut | Blobs | Cloth} Puzzle */

const MAX_GAMEID_CHARS = 20000;

/**
 * The puzzle that a GameID names. Throws InputError.
 * @param {string} text
 * @param {(message: string) => void} [warn] Hears of a repair that may not be what was meant.
 * @returns {Puzzle}
 */
export function readGameId(text, warn = () => {}) {
  if (text.length > MAX_GAMEID_CHARS) throw new InputError("the GameID is too long");
  const [, game = "icecream", body] = text.trim().match(/^(?:([^:\d][^:]*):)?(.*)$/s) ?? [];
  switch (game.toLowerCase()) {
    case "icecream":
      return new IceCream(body, warn);
    case "getitout":
      return new GetItOut(body);
    case "blobs":
      return new Blobs(body);
    case "cloth":
      return new Cloth(body);
    default:
      throw new InputError("the GameID names no game that this page can play");
  }
}
