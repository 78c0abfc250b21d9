/** The dialog that gives the sandbox's rules and keys, and a challenge's goals and stars. */

import { showDialog } from "../page/dialogs.js";
import { byId, element } from "../page/elements.js";
import { starRow } from "../page/stars.js";
import { counted } from "../page/words.js";
import { swatch } from "./picture.js";
import { starsForWin } from "./saved.js";
import { FILTER, GAS, LIQUID, POWDER } from "./world.js";

const RED = 4;
/** @type {[import("./types.js").Material["role"], number, number, string][]} */
const LEGEND = [
  ["dot", RED, LIQUID, "Liquid falls and spreads."],
  ["dot", RED, POWDER, "Powder falls and piles. Two powders never share a cell."],
  ["dot", RED, GAS, "Gas rises and spreads."],
  [
    "dot",
    FILTER | RED,
    LIQUID,
    "A filter stops every dot that shares a colour with it. A white one is a wall.",
  ],
  ["heater", 0, LIQUID, "A heater melts powder and boils liquid."],
  ["chiller", 0, LIQUID, "A chiller turns gas to liquid, and liquid to powder."],
  ["source", RED, LIQUID, "A source pours a dot on each step."],
  ["drain", RED, LIQUID, "A drain removes the dots that share a colour with it, and black."],
];

/**
 * @param {import("./types.js").Scene} scene @param {import("./types.js").Challenge} challenge
 * @param {import("./types.js").Art} art
 */
function task(scene, { within, goals, par }, art) {
  let twoStars = par ?? 0;
  while (starsForWin(scene, twoStars + 1) > 1) twoStars++;
  const earns =
    par === null
      ? ["A win"]
      : ["A win", ...[twoStars, par].map((cells) => `At most ${counted(cells, "cell")}`)];
  return [
    element(
      "p",
      "",
      `Place pieces, then run. You win when every box holds its goal at once, within ${counted(within, "step")}.`,
    ),
    ...goals.map((goal, n) => element("p", "", swatch(art, goal), `Goal ${n + 1}: ${goal.wanted}`)),
    ...earns.map((text, n) => element("p", "", element("span", "stars", starRow(n + 1)), text)),
  ];
}

/** @param {import("./types.js").Scene} scene @param {import("./types.js").Art} art */
export function showHelp(scene, art) {
  byId("sandbox-about").replaceChildren(
    element("h3", "", element("bdi", "", scene.title)),
    scene.note && element("p", "note", scene.note),
    ...(scene.challenge ? task(scene, scene.challenge, art) : []),
    element("h3", "", "Dots"),
    element(
      "p",
      "",
      "A dot's colour is made of red, green and blue. It may enter a cell only if it shares none of them with what is there.",
    ),
    ...LEGEND.map(([role, kind, form, text]) =>
      element("p", "", swatch(art, { role, kind, form }), text),
    ),
  );
  showDialog("sandbox-help");
}
