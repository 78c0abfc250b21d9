/** The front screen: the pack's own words, Continue, and a list of sections of cards. */

import { button, byId, element, focusOn } from "./elements.js";

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} detail
 * @property {Element} picture
 * @property {string} route Where it leads: see `Router.add`.
 * @property {{stars: number, most: number}} [tally]
 */
/**
 * @typedef {{title: string, cards: () => Card[]}} Section Its cards are asked for each time that it is
 *   shown.
 */

/** A bar and a count of the stars won. @param {{stars: number, most: number}} tally */
export function starBar({ stars, most }) {
  const filled = element("i", "");
  filled.style.width = `${most ? (100 * stars) / most : 0}%`;
  const count = element("small", "", element("span", "stars", "\u2605 "), `${stars} of ${most}`);
  return element("span", "tally", element("span", "bar", filled), count);
}

export class Front {
  /** @param {import("./types.js").Pack} pack @param {import("./router.js").Router} router */
  constructor(pack, router) {
    this.pack = pack;
    this.router = router;
    /** @type {Section[]} */
    this.sections = [];
    byId("author").textContent = pack.author ? `By ${pack.author}` : "";
    byId("pack-notes").textContent = pack.notes ?? "";
  }

  /** @param {Section} section */
  add(section) {
    this.sections.push(section);
  }

  /** @param {{label: string, detail: string, run: () => void}} onward */
  show({ label, detail, run }) {
    this.router.show("front");
    document.title = this.pack.title;
    byId("continue").replaceChildren(element("b", "", label), element("bdi", "", detail));
    byId("continue").onclick = run;
    byId("sections").replaceChildren(
      ...this.sections.map(({ title, cards }) =>
        element(
          "section",
          "",
          element("h2", "", title),
          element("div", "cards", ...cards().map((card) => this.card(card))),
        ),
      ),
    );
    focusOn(byId("continue"));
  }

  /** @param {Card} card */
  card({ title, detail, picture, route, tally }) {
    const words = [element("b", "", element("bdi", "", title)), element("small", "", detail)];
    return button("card", () => this.router.go(route), picture, ...words, tally ? starBar(tally) : "");
  }
}
