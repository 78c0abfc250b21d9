/** Worlds as text: the scenes that the command writes and opens, and what the browser stores. */

import { LIQUID_NAMES, layersOf, restored } from "./layers.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./world.js").World} World */

const AT_ONCE = 8192;

/** A character for each byte. @param {Uint8Array} bytes */
function textOf(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += AT_ONCE) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + AT_ONCE));
  }
  return text;
}

/** @param {string} text */
function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {CompressionStream | DecompressionStream} stream */
async function through(bytes, stream) {
  // A Blob would be read by way of another process, which is slow for a list of scenes.
  const source = new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return new Uint8Array(await new Response(source.pipeThrough(stream)).arrayBuffer());
}

/** @param {Scene} scene */
export async function openScene({ size, seed, steps, state }) {
  /** @type {import("./layers.js").Layers} */
  const layers = {};
  for (const [name, text] of Object.entries(state)) {
    layers[name] = await through(bytesOf(atob(text)), new DecompressionStream("deflate"));
  }
  return restored(size, seed, steps, layers);
}

/** The JSON of a scene with this exact state. @param {World} live @param {string} [remarks] */
export async function sceneText(live, remarks = "{}") {
  const world = live.copy();
  /** @type {Record<string, string>} */
  const state = {};
  for (const [name, bytes] of Object.entries(layersOf(world))) {
    state[name] = btoa(textOf(await through(bytes, new CompressionStream("deflate"))));
  }
  const schema = Object.keys(state).every((name) => LIQUID_NAMES.includes(name)) ? 1 : 2;
  // Joined as text, since JSON.stringify cannot write a seed of 64 bits.
  const head = `"schema": ${schema}, "size": [${world.rows}, ${world.cols}], "seed": ${world.seed}, "steps": ${world.steps}`;
  return `{${[head, remarks.slice(1, -1), `"state": ${JSON.stringify(state)}`].filter(Boolean).join(", ")}}\n`;
}

/**
 * A world for the browser's storage. A closing page cannot wait for a CompressionStream,
 * so only the runs of zeros are shortened.
 * @param {World} world
 */
export function stored(world) {
  const shortened = (/** @type {Uint8Array} */ bytes) =>
    btoa(textOf(bytes).replace(/\0{1,255}/g, (run) => `\0${String.fromCharCode(run.length)}`));
  const layers = Object.entries(layersOf(world)).map(([name, bytes]) => [name, shortened(bytes)]);
  return { steps: world.steps, layers };
}

/**
 * The world that was stored. Anything damaged counts as missing.
 * @param {Scene} scene @param {any} saved
 */
export function fromStored({ size, seed }, saved) {
  if (!Number.isSafeInteger(saved?.steps) || saved.steps < 0) return undefined;
  /** @type {import("./layers.js").Layers} */
  const layers = {};
  try {
    for (const [name, text] of saved.layers) {
      layers[name] = bytesOf(
        atob(text).replace(/\0(.)/gs, (_, count) => "\0".repeat(count.charCodeAt(0))),
      );
    }
    return restored(size, seed, saved.steps, layers);
  } catch {
    return undefined;
  }
}
