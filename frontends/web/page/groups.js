/** The levels, grouped by their game and by the pack that they are from. */

/** @typedef {{title: string, game: string, pack?: string, indexes: number[]}} Group */

/** With more than this, the packs are too small to be worth a card each. */
const MAX_GROUPS = 24;

/** @param {import("./types.js").Pack} whole @returns {Group[]} */
export function groupLevels(whole, byPack = true) {
  /** @type {Map<string, Group>} */
  const groups = new Map();
  whole.levels.forEach((level, index) => {
    const [game, pack] = [level.game, byPack ? level.pack : undefined];
    const key = JSON.stringify([game, pack]);
    const group = groups.get(key) ?? {
      title: pack ?? whole.games[game].title,
      game,
      pack,
      indexes: [],
    };
    groups.set(key, group);
    group.indexes.push(index);
  });
  return byPack && groups.size > MAX_GROUPS ? groupLevels(whole, false) : [...groups.values()];
}
