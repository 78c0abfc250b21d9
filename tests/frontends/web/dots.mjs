/** Reads scenes and what to do to each, and prints what the page's sandbox makes of them. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Attempt } from "../../../frontends/web/sandbox/attempt.js";
import { fromStored, openScene, sceneText, stored } from "../../../frontends/web/sandbox/files.js";
import { layersOf } from "../../../frontends/web/sandbox/layers.js";
import { Picture } from "../../../frontends/web/sandbox/picture.js";
import { step } from "../../../frontends/web/sandbox/step.js";

globalThis.ImageData = class {
  constructor(width, height) {
    this.data = new Uint8ClampedArray(4 * width * height);
  }
};

function checksum(world) {
  const hash = createHash("sha256").update(`${world.rows}x${world.cols} ${world.seed} ${world.steps}`);
  for (const [name, bytes] of Object.entries(layersOf(world))) hash.update(name).update(bytes);
  return hash.digest("hex");
}

async function paintAndStep({ scene, rounds }) {
  let world = await openScene(scene);
  const checksums = [];
  for (const { strokes, steps } of rounds) {
    for (const { material, cells } of strokes) for (const cell of cells) world.paint(material, cell);
    for (let n = 0; n < steps; n++) step(world);
    checksums.push(checksum(world));
    world = fromStored(scene, JSON.parse(JSON.stringify(stored(world))));
  }
  return { checksums, saved: await sceneText(world, scene.remarks) };
}

async function play({ scene, pieces }) {
  const nothingKept = { read() {}, write() {}, fewest: () => Infinity };
  const attempt = new Attempt(scene, scene.challenge, await openScene(scene), nothingKept, Infinity);
  for (const { allowance, cells } of pieces) attempt.paint(scene.challenge.budget[allowance], cells);
  attempt.rewind();
  while (!attempt.over) attempt.advance();
  const { won, steps, reason, counts, world } = attempt.run;
  return { won, steps, reason, counts, cells: attempt.pieces.length, checksum: checksum(world) };
}

async function draw({ scene, art, scale }) {
  const world = await openScene(scene);
  const picture = new Picture({ getContext: () => ({ putImageData() {} }) }, art, world, scale);
  picture.draw(world);
  step(world);
  picture.draw(world);
  return Buffer.from(picture.image.data).toString("base64");
}

const job = { paintAndStep, play, draw }[process.argv[2]];
console.log(JSON.stringify(await Promise.all(JSON.parse(readFileSync(0, "utf8")).map(job))));
