/** The shapes of the data that frontends/web/scenes.py puts in a page. */

/**
 * @typedef {object} Material
 * @property {"dot" | "source" | "drain" | "heater" | "chiller" | "eraser"} role
 * @property {number} kind The four bits, FRGB.
 * @property {number} form LIQUID, POWDER or GAS.
 */
/** @typedef {Material & {name: string, cells: number}} Allowance */
/** @typedef {Material & {rect: number[], least: number, most: number | null, wanted: string}} Goal */
/** @typedef {{within: number, par: number | null, budget: Allowance[], goals: Goal[]}} Challenge */
/** @typedef {{material: Allowance, cell: number}} Piece */
/**
 * @typedef {object} Scene
 * @property {string} id What its drawing, or its pieces and stars, are stored under.
 * @property {string} name
 * @property {string} title
 * @property {string} note
 * @property {number[]} size
 * @property {string} seed
 * @property {number} steps
 * @property {Record<string, string>} state As in a saved scene.
 * @property {string} [remarks] The user's own fields, as the text of a JSON object.
 * @property {Challenge} [challenge]
 */
/**
 * @typedef {object} Art The tables of frontends/sandbox/looks.py and patterns.py.
 * @property {string} palette
 * @property {number[]} looks
 * @property {number[][]} shades
 * @property {number[]} sources By form.
 * @property {number} drain
 * @property {number[]} heat
 * @property {number[]} fullHeat
 * @property {number} odd
 * @property {number} tile
 * @property {number} shape
 */
/** @typedef {{art: Art, colours: string[], maxPieces: number, scenes: Scene[]}} SandboxData */

export {};
