/** Buttons and keys, which both come from one list of actions. */

import { byId, element, focusOn } from "./elements.js";
import { ignoreSecondTap } from "./gestures.js";
import { icon } from "./icons.js";

/** @typedef {import("./types.js").Action} Action */

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", Escape: "Esc", "=": "+", F1: "?" };
/** @type {Record<string, string>} */
const WITH_CONTROL = { Z: "Z", "Shift+Z": "Y", Y: "Y" };
const BUTTON_KEYS = ["Enter", "Space"];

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
  /**
   * @param {(by: number) => boolean} tab Offers Tab to the board, and says if it was used.
   * @param {() => void} enter Shows the level that waits behind the front screen.
   */
  constructor(tab, enter) {
    this.enter = enter;
    this.tab = tab;
    /** @type {number[]} The way of each Tab that has been pressed on the front screen. */
    this.tabsAtFront = [];
    /** @type {Map<string, {action: Action, button: HTMLElement}[]>} By the id of their holder. */
    this.groups = new Map();
    addEventListener("keydown", (event) => this.keyPressed(event));
  }

  get all() {
    return [...this.groups.values()].flat();
  }

  /** @param {string} key */
  actionFor(key) {
    return this.all.find(({ action }) => action.key === key)?.action;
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

  /**
   * A key of the game's goes on into the level, so that a script need not know of the front screen.
   * Only then is it clear that the Tabs before it were meant for the game too.
   * @param {string} name @param {boolean} shifted
   */
  pressedAtFront(name, shifted) {
    if (name === "Tab") this.tabsAtFront.push(shifted ? -1 : 1);
    else if (BUTTON_KEYS.includes(name)) this.tabsAtFront = [];
    else if (name !== "Esc" && this.actionFor(name)) {
      this.enter();
      for (const by of this.tabsAtFront.splice(0)) this.tab(by);
    }
  }

  /** @param {KeyboardEvent} event */
  keyPressed(event) {
    const [name, board, { target }] = [keyName(event), byId("board"), event];
    if (!name || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (!byId("front").hidden && !event.repeat) this.pressedAtFront(name, event.shiftKey);
    if (byId("play").hidden) return;
    if (name === "Tab") {
      if ((target === board || target === document.body) && this.tab(event.shiftKey ? -1 : 1)) {
        event.preventDefault();
        focusOn(board);
      }
      return;
    }
    const onButton = target instanceof Element && target.matches('button:not([aria-disabled="true"])');
    if (onButton && BUTTON_KEYS.includes(name)) return;
    const action = this.actionFor(name);
    if (!action) return;
    event.preventDefault();
    // A game's keys bring the focus to the board, so that Tab and Enter go on working there.
    focusOn(board);
    if (isEnabled(action) && (action.repeats || !event.repeat)) action.run();
  }
}
