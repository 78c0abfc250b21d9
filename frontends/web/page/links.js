/** Links to puzzles: the page's address, `#`, and a GameID or a level's number. */

import { InputError } from "../rules/errors.js";
import { readGameId } from "../rules/gameid.js";
import { showDialog } from "./dialogs.js";
import { byId, find } from "./elements.js";

const PUNCTUATION = /[.,;:!?)\]}>'"*_\u2019\u201d\u00bb\u3002\s]$/;
const MOST_TO_DROP = 8;
const MOST_TO_ADD = 32;

/** Chat programs end a link at a comma, and leave off punctuation at its end. @param {string} gameid */
export const fragmentFor = (gameid) =>
  encodeURI(gameid).replace(
    /,|[.:;!?)'*_]$/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/**
 * The text, and then the text with less and less of the punctuation that ends it.
 * @param {string} text
 */
function trimmings(text) {
  const all = [text];
  while (all.length <= MOST_TO_DROP && PUNCTUATION.test(text)) all.push((text = text.slice(0, -1)));
  return all;
}

/** What follows the `#`, as it was typed. Throws InputError. @param {string} fragment */
function decoded(fragment) {
  try {
    // A link that we wrote ends at its escaped full stop.
    const text = decodeURIComponent(fragment.replace(/(%2E)\.+$/i, "$1"));
    return text.replaceAll("\u2026", "...").trim();
  } catch {
    throw new InputError("a % in it is not followed by the code of a character");
  }
}

/**
 * The level's number or the puzzle that a link names. Throws InputError.
 * @param {string} fragment @param {Record<string, import("./types.js").GameModule>} modules
 * @returns {{number: number} | {puzzle: import("./types.js").AnyPuzzle, warning: string}}
 */
export function readLink(fragment, modules) {
  const text = decoded(fragment);
  const trimmed = trimmings(text);
  const number = trimmed.find((each) => /^\d{1,5}$/.test(each));
  if (number) return { number: Number(number) };
  const padded = Array.from({ length: MOST_TO_ADD }, (_, n) => text + ".".repeat(n + 1));
  let firstError;
  for (const candidate of [...trimmed, ...padded]) {
    let warning = padded.includes(candidate)
      ? "it was cut short, so its last row is filled with empty squares"
      : "";
    try {
      const puzzle = readGameId(candidate, modules, (doubt) => (warning = doubt));
      return { puzzle, warning };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}

/** Says whether the browser allowed it. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copy a link, and say if that is all there is to say. Otherwise a dialog explains.
 * @param {string} gameid
 */
export async function copyLink(gameid) {
  const hosted = ["http:", "https:"].includes(location.protocol);
  const text = hosted ? `${location.href.split("#")[0]}#${fragmentFor(gameid)}` : gameid;
  const copied = await copyText(text);
  if (hosted && copied) return true;
  const where = window.top === window ? "is a file on this device" : "is inside another page";
  byId("link-title").textContent = copied
    ? "The GameID is copied"
    : `Copy this ${hosted ? "link" : "GameID"}`;
  byId("link-why").textContent = hosted
    ? "This browser does not let the page copy it for you."
    : `This page ${where}, so a link to it would not work for anyone else. ` +
      "They can paste the GameID into the search box under Levels, in their own copy.";
  const field = find("link-text", HTMLInputElement);
  field.value = text;
  showDialog("link");
  field.select();
  return false;
}
