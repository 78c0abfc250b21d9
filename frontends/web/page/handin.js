/** Handing in: the player's wins as JSON Lines, which `puzzlecli mark` replays. */

import { showDialog } from "./dialogs.js";
import { byId, find, focusOn } from "./elements.js";
import { copyText } from "./links.js";
import { counted, numeral } from "./words.js";

/**
 * A row for each level that can be won, so that those not won are marked blank.
 * @param {import("./progress.js").Progress} progress
 */
function rowsOf(progress) {
  return progress.pack.levels.flatMap((level, index) => {
    const win = progress.bestWin(level, ({ moves }) => moves !== undefined);
    const row = {
      puzzle: index + 1,
      gameid: level.gameid,
      answer: win?.moves ?? "",
      helped: win?.helped ?? false,
    };
    return level.unsolvable ? [] : [row];
  });
}

/** In ASCII, which no mail program or editor reads in the wrong encoding. @param {object} row */
const lineFor = (row) =>
  `${JSON.stringify(row).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;

export class HandIn {
  /** @param {import("./progress.js").Progress} progress */
  constructor(progress) {
    this.progress = progress;
    this.name = find("pupil", HTMLInputElement);
    this.results = find("results", HTMLTextAreaElement);
    /** @type {ReturnType<typeof rowsOf>} */
    this.rows = [];
    this.name.addEventListener("input", () => {
      progress.pupil = this.name.value;
      this.results.hidden = true;
      this.tell("");
    });
    byId("copy-results").addEventListener("click", () => this.copy());
    byId("save-results").addEventListener("click", () => this.save());
  }

  open() {
    const rows = (this.rows = rowsOf(this.progress));
    const { left, levels } = this.progress.tally();
    const [wins, helped] = [
      rows.filter((row) => row.answer).length,
      rows.filter((row) => row.helped).length,
    ];
    const old = levels - left.length - wins;
    byId("hand-in-text").textContent =
      `You have ${counted(wins, "win")} to hand in, of ${counted(levels, "level")}` +
      `${helped ? `, ${numeral(helped)} with help` : ""}. The results hold the moves of each, for your teacher to replay.` +
      (old > 0
        ? ` The moves were not kept for ${counted(old, "older win")}: win again to hand those in.`
        : "");
    this.name.value = this.progress.pupil;
    this.results.hidden = true;
    this.tell("");
    showDialog("hand-in");
    focusOn(this.name.value ? byId("save-results") : this.name);
  }

  /** @param {string} text */
  tell(text) {
    byId("hand-in-status").textContent = text;
  }

  /** The name, with any half of a character replaced. */
  get pupil() {
    return this.name.value.trim().replace(/\p{Surrogate}/gu, "\ufffd");
  }

  /** The results, or "" after asking for a name. */
  write() {
    const { pupil } = this;
    if (pupil)
      return (this.results.value = this.rows.map((row) => lineFor({ pupil, ...row })).join(""));
    this.tell("Type your name first.");
    focusOn(this.name);
    return "";
  }

  async copy() {
    const text = this.write();
    if (!text) return;
    if (await copyText(text)) return this.tell("Copied. Paste it into a message or a form.");
    this.tell("This browser does not let the page copy. Copy the text below.");
    this.results.hidden = false;
    this.results.select();
  }

  save() {
    const text = this.write();
    if (!text) return;
    const link = document.createElement("a");
    link.download = `results-${[...this.pupil.replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 40).join("")}.jsonl`;
    link.href = URL.createObjectURL(new Blob([text], { type: "application/jsonl" }));
    link.click();
    // The page is not told when a download is blocked, as it is in many frames.
    this.tell(`Look for ${link.download} in your downloads. If it is not there, use Copy.`);
  }
}
