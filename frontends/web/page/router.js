/** Which screen is shown, kept in step with the address and the browser's Back and Forward. */

import { closeDialogs } from "./dialogs.js";
import { byId } from "./elements.js";
import { ignoreSecondTap } from "./gestures.js";

export class Router {
  /**
   * @param {(fragment: string, index?: number) => void} otherwise Opens any address that is no route.
   */
  constructor(otherwise) {
    this.otherwise = otherwise;
    /** @type {Map<string, (rest: string) => void>} */
    this.routes = new Map();
    /** @type {(() => void) | undefined} */
    this.onLeave = undefined;
    addEventListener("popstate", () => this.followAddress());
  }

  /**
   * Have `#NAME` and `#NAME/REST` open something.
   * @param {string} name
   * @param {(rest: string) => void} open
   */
  add(name, open) {
    this.routes.set(name, open);
  }

  /**
   * Show one child of `#screens`, and hide the others.
   * @param {string} id @param {() => void} [onLeave] Stops whatever the screen has running.
   */
  show(id, onLeave) {
    this.onLeave?.();
    this.onLeave = onLeave;
    closeDialogs();
    ignoreSecondTap();
    for (const screen of byId("screens").children) screen.toggleAttribute("hidden", screen.id !== id);
    document.body.dataset.screen = id;
  }

  /**
   * @param {string} fragment
   * @param {number} [index] Which level, since a pack may hold a puzzle twice.
   */
  go(fragment, index) {
    try {
      const same = location.hash.slice(1) === fragment && history.state?.index === index;
      history[same ? "replaceState" : "pushState"](
        { index },
        "",
        `${location.href.split("#")[0]}#${fragment}`,
      );
    } catch {
      // Some viewers of attachments forbid it, and play does not depend on it.
    }
    this.open(fragment, index);
  }

  followAddress() {
    this.open(location.hash.slice(1), history.state?.index);
  }

  /** @param {string} fragment @param {number} [index] */
  open(fragment, index) {
    const [name, ...rest] = fragment.split("/");
    const route = this.routes.get(name);
    byId("problem").textContent = "";
    if (route) route(rest.join("/"));
    else this.otherwise(fragment, index);
  }
}
