/** The sandbox in the campaigns' page: its cards on the front screen, its lists and its addresses. */

import { button, byId, focusOn } from "../page/elements.js";
import { icon } from "../page/icons.js";
import { MAX_STARS, starRow } from "../page/stars.js";
import { counted } from "../page/words.js";
import { openScene } from "./files.js";
import { Picture } from "./picture.js";
import { Saved } from "./saved.js";
import { SandboxScreen } from "./screen.js";
import { step } from "./step.js";

/** @typedef {import("./types.js").Scene} Scene */

const PICTURE_PIXELS = 200;
/** A scene is pictured once its sources have poured a little. */
const PICTURED_STEP = 20;

/** @param {Scene} scene @param {import("./types.js").Art} art */
function pictureOf(scene, art) {
  const canvas = document.createElement("canvas");
  openScene(scene).then((world) => {
    for (let n = 0; n < PICTURED_STEP; n++) step(world);
    new Picture(canvas, art, world, Math.ceil(PICTURE_PIXELS / world.cols)).draw(world);
  });
  return canvas;
}

/**
 * Returns what forgets the challenges' stars and pieces.
 * @param {import("../page/front.js").Front} front @param {import("../page/router.js").Router} router
 * @param {import("../page/storage.js").Store} store
 */
export function addSandbox(front, router, store) {
  /** @type {import("./types.js").SandboxData} */
  const data = JSON.parse(byId("sandbox-data").textContent ?? "");
  const saved = new Saved(store);
  const screen = new SandboxScreen(data, router, saved);
  const challenges = data.scenes.filter((scene) => scene.challenge);
  const free = data.scenes.filter((scene) => !scene.challenge);
  /** @type {Map<Scene, HTMLCanvasElement>} */
  const pictures = new Map();
  /** @type {Scene | undefined} */
  let last;

  /** @param {Scene} scene */
  function picture(scene) {
    const canvas = pictures.get(scene) ?? pictureOf(scene, data.art);
    pictures.set(scene, canvas);
    return canvas;
  }

  const tally = () => ({
    stars: challenges.reduce((sum, scene) => sum + saved.starsFor(scene), 0),
    most: MAX_STARS * challenges.length,
  });

  /** @param {Scene[]} scenes */
  function showList(scenes) {
    const { stars, most } = tally();
    const isFree = scenes === free;
    const title = isFree ? "Free play" : "Challenges";
    const allWon = challenges.every((scene) => saved.starsFor(scene))
      ? ". Every challenge is won!"
      : "";
    router.show("scenes");
    document.title = `${title} \u2013 ${front.pack.title}`;
    byId("scenes-title").textContent = title;
    byId("scenes-tally").textContent = isFree
      ? "Paint on any scene."
      : `${stars} of ${counted(most, "star")}${allWon}`;
    const cards = scenes.map((scene, n) =>
      front.card({
        title: isFree ? scene.title : `${n + 1}. ${scene.title}`,
        detail: isFree
          ? saved.read("drawing", scene)
            ? "Has your drawing"
            : ""
          : starRow(saved.starsFor(scene)),
        picture: picture(scene),
        route: `sandbox/${scene.name}`,
      }),
    );
    byId("scene-list").className = isFree ? "cards" : "cards starred";
    byId("scene-list").replaceChildren(...cards);
    const current =
      last && scenes.includes(last) ? last : scenes.find((scene) => !saved.starsFor(scene));
    const card = cards[current ? scenes.indexOf(current) : 0];
    card.scrollIntoView({ block: "nearest" });
    focusOn(card);
  }

  /** @param {string} name */
  function open(name) {
    const scene = data.scenes.find((each) => each.name === name);
    if (!scene) {
      showList(name === "challenges" ? challenges : free);
      if (!["", "challenges"].includes(name))
        byId("problem").textContent = "This link names no scene of the sandbox.";
      return;
    }
    last = scene;
    const list = () => router.go(scene.challenge ? "sandbox/challenges" : "sandbox");
    const following = challenges[challenges.indexOf(scene) + 1];
    const next = following ? () => router.go(`sandbox/${following.name}`) : list;
    screen.show(scene, { list, next: scene.challenge && next });
  }

  const home = button("plain", () => router.go("home"), icon("home"));
  home.setAttribute("aria-label", "Home");
  byId("scenes-header").prepend(home);
  byId("scenes").addEventListener("keydown", (event) => event.key === "Escape" && router.go("home"));
  router.add("sandbox", open);
  front.add({
    title: "Sandbox",
    cards: () => [
      {
        title: "Challenges",
        detail: `${challenges.length} puzzles of liquid, powder and gas`,
        picture: picture(challenges[challenges.length - 1]),
        route: "sandbox/challenges",
        tally: tally(),
      },
      {
        title: "Free play",
        detail: "Paint dots, and watch them flow",
        picture: picture(free[0]),
        route: "sandbox",
      },
    ],
  });
  return () => saved.reset(challenges);
}
