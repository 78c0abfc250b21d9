/** The screen after the last level of a pack: the stars won, and what is left. */

import { button, byId, element, focusOn } from "./elements.js";
import { starBar } from "./front.js";
import { starRow } from "./stars.js";
import { counted, numeral } from "./words.js";

/**
 * @param {import("./progress.js").Progress} progress @param {import("./groups.js").Group[]} groups
 * @param {import("./router.js").Router} router @param {(index: number) => void} openLevel
 */
export function showEnding(progress, groups, router, openLevel) {
  const { place, pack } = progress;
  const { left, levels, stars, most } = progress.tally();
  const group = groups.find(({ indexes }) => indexes.includes(place));
  let title = stars === most ? "Every star is yours" : "Every level is won";
  if (left.length || !levels) title = "The stars so far";
  if (left.length && group && !progress.tally(group.indexes).left.length)
    title = `${group.title}: complete`;
  router.show("ending");
  document.title = `${title} \u2013 ${pack.title}`;
  const average = starRow(levels > left.length ? Math.floor(stars / (levels - left.length)) : 0);
  byId("ending-burst").replaceChildren(...[...average].map((star) => element("span", "", star)));
  byId("ending-title").textContent = title;
  byId("ending-stars").textContent = `${numeral(stars)} of ${counted(most, "star")}`;
  byId("ending-text").textContent =
    `You have won ${numeral(levels - left.length)} of ${counted(levels, "level")}.`;
  byId("ending-groups").replaceChildren(
    ...groups.map(({ title, indexes }, n) =>
      button(
        "",
        () => router.go(`levels/${n + 1}`),
        element("bdi", "", title),
        starBar(progress.tally(indexes)),
      ),
    ),
  );
  byId("play-on").hidden = !left.length;
  byId("play-on").onclick = () => openLevel(left.find((index) => index > place) ?? left[0]);
  focusOn(byId(left.length ? "play-on" : "ending-title"));
}
