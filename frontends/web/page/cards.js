/**
 * The front screen's section of puzzles: a card for each group, with a picture of one of its levels.
 */

import { readGameId } from "../rules/gameid.js";
import { group, placer, shape } from "./drawing.js";
import { counted } from "./words.js";

/**
 * @param {import("./types.js").AnyPuzzle} puzzle
 * @param {import("./types.js").GameModule} module
 * @param {import("./types.js").GameData} game
 */
function pictureOf(puzzle, module, game) {
  const svg = shape(document.createElement("i"), "svg", { "aria-hidden": "true" });
  const nothing = () => {};
  const stage = { root: group(svg), game, place: placer(game), state: () => puzzle.start };
  const view = module.makeView(puzzle, { ...stage, play: nothing, changed: nothing, refuse: nothing });
  view.draw(puzzle.start);
  svg.setAttribute("viewBox", view.grid.frame.join(" "));
  // That name is for the pieces in play.
  for (const piece of svg.querySelectorAll("[data-piece]")) piece.removeAttribute("data-piece");
  return svg;
}

/**
 * @param {import("./groups.js").Group[]} groups @param {import("./progress.js").Progress} progress
 * @param {Record<string, import("./types.js").GameModule>} modules
 * @returns {import("./front.js").Section}
 */
export function puzzleSection(groups, progress, modules) {
  const { games, levels } = progress.pack;
  /** @type {Element[]} */
  const pictures = [];
  const cards = () =>
    groups.map(({ game, pack, indexes }, n) => {
      // The first levels are too bare to show what a game is like.
      const { gameid } = levels[indexes[Math.floor(indexes.length * 0.7)]];
      return {
        title: games[game].title,
        detail: pack ?? counted(indexes.length, "level"),
        picture: (pictures[n] ??= pictureOf(readGameId(gameid, modules), modules[game], games[game])),
        route: `levels/${n + 1}`,
        tally: progress.tally(indexes),
      };
    });
  return { title: "Puzzles", cards };
}
