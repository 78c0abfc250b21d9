/** Opening and closing the dialogs, and asking the player before something that cannot be undone. */

import { keyName } from "./controls.js";
import { byId, find, focusOn } from "./elements.js";
import { ignoreSecondTap } from "./gestures.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} id */
export function showDialog(id) {
  closeDialogs();
  ignoreSecondTap();
  find(id, HTMLDialogElement).showModal();
}

/**
 * @param {{title: string, text: string, yes: string, key?: string}} question
 *   With a `key`, that key or Enter agrees. Without one, Enter declines.
 * @param {() => void} agreed
 */
export function ask({ title, text, yes, key }, agreed) {
  byId("question-title").textContent = title;
  byId("question-text").textContent = text;
  byId("yes").textContent = yes;
  byId("yes").onclick = () => {
    closeDialogs();
    agreed();
  };
  byId("question").onkeydown = (event) => {
    if (!key || event.repeat || keyName(event) !== key) return;
    event.preventDefault();
    byId("yes").click();
  };
  showDialog("question");
  focusOn(byId(key ? "yes" : "no"));
}

export function wireDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === dialog));
    dialog.addEventListener("click", ({ target }) => {
      ignoreSecondTap();
      if (target === dialog ? pressedOutside : target instanceof Element && target.matches(".close"))
        dialog.close();
    });
  }
  // A held Enter or Space would press whichever button the first press brought up.
  addEventListener("keydown", (event) => {
    if (
      event.repeat &&
      ["Enter", " "].includes(event.key) &&
      event.target instanceof HTMLButtonElement
    ) {
      event.preventDefault();
    }
  });
}
