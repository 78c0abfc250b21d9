// Reading a GameID from a link.

import { InputError } from "./errors.js";

const MAX_GAMEID_CHARS = 20000;
/** The game whose GameIDs are bare digits. */
const UNPREFIXED_GAME = "icecream";

/**
 * The puzzle that a GameID names. Throws InputError.
 * @param {string} text
 * @param {Record<string, import("../page/types.js").GameModule>} modules
 * @param {(message: string) => void} [warn] Hears of a repair that may not be what was meant.
 */
export function readGameId(text, modules, warn = () => {}) {
  if (text.length > MAX_GAMEID_CHARS) throw new InputError("the GameID is too long");
  const [, game = UNPREFIXED_GAME, body] = text.trim().match(/^(?:([^:]*):)?(.*)$/s) ?? [];
  const parse = modules[game.toLowerCase()]?.parse;
  if (!parse) throw new InputError("the GameID names no game that this page can play");
  return parse(body, warn);
}
