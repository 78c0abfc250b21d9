/** Something that the player gave cannot be read. The message names the cause. */
export class InputError extends Error {}

/** The rules do not allow this move here. The message says why. */
export class IllegalMoveError extends Error {}
