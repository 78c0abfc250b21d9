/** Links to puzzles: the page's address, `#`, and a GameID. */

import { InputError } from "../rules/errors.js";
import { find } from "./elements.js";

/** The GameID in the address, or "". Throws InputError. */
export function linkedGameId() {
  try {
    return decodeURIComponent(location.hash.slice(1)).trim();
  } catch {
    throw new InputError("a % in it is not followed by the code of a character");
  }
}

/** Put a GameID in the address, without adding to the browser's history. @param {string} gameid */
export function showInAddress(gameid) {
  try {
    history.replaceState(null, "", `#${gameid}`);
  } catch {
    // Some viewers of attachments forbid it, and play does not depend on it.
  }
}

/** Copy a link, or else show it to be copied by hand. Says if it was copied. @param {string} gameid */
export async function copyLink(gameid) {
  // A mail or chat program would take a last full stop for the end of a sentence.
  const link = `${location.href.split("#")[0]}#${encodeURI(gameid).replace(/\.$/, "%2E")}`;
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    const field = find("link-text", HTMLInputElement);
    field.value = link;
    find("link", HTMLDialogElement).showModal();
    field.select();
    return false;
  }
}
