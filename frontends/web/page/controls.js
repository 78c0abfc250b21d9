/** Buttons and keys, which both come from one list of actions. */

import { byId, element, focusOn } from "./elements.js";
import { ignoreSecondTap } from "./gestures.js";
import { icon } from "./icons.js";

/** @typedef {import("./types.js").Action} Action */

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", Escape: "Esc", "=": "+", F1: "?" };
/** @type {Record<string, string>} */
const WITH_CONTROL = { Z: "Z", "Shift+Z": "Y", Y: "Y" };

/** A key's name, such as "Z", "Space" or "ArrowUp". @param {KeyboardEvent} event */
export function keyName({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  // Keyboards for other alphabets are printed with the Latin letters too.
  const otherAlphabet = key.length === 1 && key > "\u024f" && code.startsWith("Key");
  const typed = otherAlphabet ? code.slice(3) : key;
  const name = KEY_NAMES[typed] ?? (typed.length === 1 ? typed.toUpperCase() : typed);
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return WITH_CONTROL[shiftKey ? `Shift+${name}` : name];
  return shiftKey && name.startsWith("Arrow") ? `Shift+${name}` : name;
}

/** @param {Action} action */
const isEnabled = (action) => action.enabled?.() ?? true;

export class Controls {
  /** @param {(by: number) => boolean} tab Offers Tab to the board, and says if it was used. */
  constructor(tab) {
    this.tab = tab;
    /** @type {Map<string, {action: Action, button: HTMLElement}[]>} By the id of their holder. */
    this.groups = new Map();
    addEventListener("keydown", (event) => this.keyPressed(event));
  }

  get all() {
    return [...this.groups.values()].flat();
  }

  /** Fill an element with buttons, and return them. @param {string} id @param {Action[]} actions */
  set(id, actions) {
    const entries = actions.map((action) => {
      const hint = element("kbd", "", action.key);
      hint.setAttribute("aria-hidden", "true");
      const button = element("button", "", element("span", ""), hint);
      if (action.icon) button.append(icon(action.icon));
      button.hidden = action.keyOnly ?? false;
      button.addEventListener("click", (event) => {
        if (isEnabled(action)) button.closest("dialog")?.close();
        // After a click or a tap, Space and Enter belong to the game again.
        if (event.detail || !button.offsetParent) focusOn(byId("board"));
        if (action.once) ignoreSecondTap();
        if (isEnabled(action)) action.run();
      });
      return { action, button };
    });
    const buttons = entries.map(({ button }) => button);
    const heldFocus = byId(id).contains(document.activeElement);
    this.groups.set(id, entries);
    byId(id).replaceChildren(...buttons);
    if (heldFocus) focusOn(byId("board"));
    return buttons;
  }

  refresh() {
    for (const { action, button } of this.all) {
      // Not `disabled`, which would drop the keyboard's focus.
      button.setAttribute("aria-disabled", String(!isEnabled(action)));
      button.classList.toggle("lit", isEnabled(action) && Boolean(action.lit?.()));
      const label = button.children[0];
      if (label.textContent !== action.label()) label.textContent = action.label();
    }
  }

  /** @param {KeyboardEvent} event */
  keyPressed(event) {
    const [name, board, { target }] = [keyName(event), byId("board"), event];
    if (
      !name ||
      event.defaultPrevented ||
      byId("play").hidden ||
      document.querySelector("dialog[open]")
    )
      return;
    if (name === "Tab") {
      if ((target === board || target === document.body) && this.tab(event.shiftKey ? -1 : 1)) {
        event.preventDefault();
        focusOn(board);
      }
      return;
    }
    const onButton = target instanceof Element && target.matches('button:not([aria-disabled="true"])');
    if (onButton && ["Enter", "Space"].includes(name)) return;
    const action = this.all.find((entry) => entry.action.key === name)?.action;
    if (!action) return;
    event.preventDefault();
    // A game's keys bring the focus to the board, so that Tab and Enter go on working there.
    focusOn(board);
    if (isEnabled(action) && (action.repeats || !event.repeat)) action.run();
  }
}
