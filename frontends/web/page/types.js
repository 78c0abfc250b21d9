/** The shapes of the page's data, and of a game's part in it. */

/**
 * @typedef {object} Level
 * @property {string} gameid
 * @property {string} game
 * @property {string} [name]
 * @property {string} [notes]
 * @property {string} [author]
 * @property {string} [pack] The pack that it is from, where the page joins several.
 * @property {number} [best] The fewest moves or the highest score, proved.
 * @property {number} [found] Not proved. Beside `par`, it is the solver's result.
 * @property {number} [par]
 * @property {boolean} [unsolvable]
 * @property {string} [solution]
 */

/**
 * @typedef {object} GameData What Python's `WebPart` and `Artwork` say of a game.
 * @property {string} title
 * @property {boolean} forScore
 * @property {string[]} help
 * @property {Record<string, string>} sprites The id of each.
 * @property {number} spriteHeight
 * @property {Record<string, number>} measures
 * @property {Record<string, string>} words
 */

/**
 * @typedef {object} Pack
 * @property {string} title
 * @property {string} [author]
 * @property {string} [notes]
 * @property {boolean} answers Whether hints and solutions are given.
 * @property {string} arrow
 * @property {Record<string, GameData>} games
 * @property {Level[]} levels
 */

/**
 * @template State, Move
 * @typedef {{
 *   game: string, gameid: string, moveName: string, rows: number, cols: number, start: State,
 *   step(state: State, move: Move): State,
 *   won(state: State): boolean,
 *   lost(state: State): boolean,
 *   loss(state: State): string | null,
 *   over(state: State): boolean,
 *   score(state: State): number | null,
 *   refusal?(state: State, move: Move): string | null,
 *   board?(state: State): object,
 *   readMoves(text: string): Move[],
 *   writeMoves(moves: Move[]): string,
 * }} Puzzle
 */

/** @typedef {Puzzle<unknown, unknown>} AnyPuzzle */

/**
 * @typedef {object} Action A button and its key.
 * @property {() => string} label
 * @property {string} key
 * @property {() => void} run
 * @property {() => boolean} [enabled]
 * @property {() => boolean} [lit] Whether it is the thing to do next.
 * @property {boolean} [keyOnly]
 * @property {string} [icon] One of icons.js.
 * @property {boolean} [repeats] Whether a held key does it again.
 * @property {boolean} [once] Whether a double tap does it only once.
 */

/** @typedef {{label: string, value: string, tone?: string}} Reading */

/**
 * @typedef {object} Grid Where a view draws its rows and columns, in units of its own.
 * @property {number[]} first The x and y of the first cell's centre.
 * @property {number[]} step Across to the next column, and down to the next row.
 * @property {[number, number, number, number]} frame The left, top, width and height of it all.
 */

/**
 * @template State, Move
 * @typedef {object} Stage What the page gives to a view.
 * @property {SVGElement} root To draw in.
 * @property {GameData} game
 * @property {(parent: SVGElement, sprite: string, centre: number[], width?: number,
 *   degrees?: number) => SVGElement} place
 * @property {() => State} state
 * @property {(move: Move) => void} play
 * @property {(news?: string) => void} changed For a change short of a move. News is read aloud.
 * @property {(reason: string) => void} refuse
 */

/**
 * @template State, Move
 * @typedef {object} View Draws one puzzle, and turns the player's input into moves.
 * @property {Grid} grid
 * @property {number} pace Milliseconds for each move of a solution.
 * @property {(state: State, step?: {before: State, move: Move}) => void} draw
 * @property {string} layout What never moves, in words.
 * @property {(state: State) => string} describe What does, in words.
 * @property {() => string} prompt
 * @property {(key: string) => void} arrow Takes "U", "D", "L" or "R".
 * @property {() => boolean} [arrowsEnabled]
 * @property {(key: string) => {sprite: string, key: string}} [arrowHint] A second arrow on a button.
 * @property {boolean} [swipes] Whether a swipe is an arrow.
 * @property {(x: number, y: number) => void} [click]
 * @property {(point?: number[]) => void} [point]
 * @property {(by: number) => boolean} [tab] False lets the focus leave the board.
 * @property {Action[]} [actions]
 * @property {(state: State) => Reading[]} [readings]
 * @property {(state: State) => number[][]} [inPlay] The points that a zoomed board keeps in view.
 * @property {(state: State) => string | undefined} [loss] Why it is lost, where the rules say too
 *   little.
 * @property {(move: Move) => string} [hint] Shows a move without making it, and says what to do.
 * @property {{grab(from: number[], to: number[]): boolean, move(to: number[]): void,
 *   drop(kept: boolean): void}} [dragging]
 * @property {{canUndo(): boolean, canRedo(): boolean, undo(): void, redo(): void,
 *   save?(): unknown, restore?(saved: unknown): void}} [draft]
 *   The steps of a move that is not yet made. What it saves goes through JSON, and may come back
 * damaged.
 */

/**
 * Reads what follows `GAME:`. Throws InputError.
 * @typedef {(body: string, warn: (message: string) => void) => AnyPuzzle} Parse
 */

/**
 * @typedef {object} GameModule
 * @property {(puzzle: AnyPuzzle, stage: Stage<unknown, unknown>) => View<unknown, unknown>} makeView
 * @property {Parse} parse
 * @property {(puzzle: AnyPuzzle, state: unknown) => Generator<void,
 *   import("../search/runner.js").Found>} [search]
 *   Looks for a shortest win, with bounded work. Without it, hints come from the stored solution.
 * @property {boolean} [noDeadEnds] Whether only a move that loses can spoil a win, so that none is
 *   searched for.
 */

export {};
