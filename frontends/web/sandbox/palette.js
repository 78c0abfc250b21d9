/** Choosing what to paint: any material in free play, and in a challenge a piece of its budget. */

import { button, byId, element, find } from "../page/elements.js";
import { capitalised, numeral } from "../page/words.js";
import { MAX_RADIUS } from "./brush.js";
import { ERASER } from "./drawing.js";
import { swatch } from "./picture.js";
import { FILTER, GAS, LIQUID, POWDER, WHITE } from "./world.js";

/** @typedef {import("./types.js").Material} Material */

/**
 * @type {[string, Material["role"], number, number, boolean][]} Name, role, kind, form, and whether it
 * takes a colour.
 */
const SORTS = [
  ["Liquid", "dot", 0, LIQUID, true],
  ["Powder", "dot", 0, POWDER, true],
  ["Gas", "dot", 0, GAS, true],
  ["Wall", "dot", FILTER | WHITE, LIQUID, false],
  ["Filter", "dot", FILTER, LIQUID, true],
  ["Liquid source", "source", 0, LIQUID, true],
  ["Powder source", "source", 0, POWDER, true],
  ["Gas source", "source", 0, GAS, true],
  ["Drain", "drain", 0, LIQUID, true],
  ["Heater", "heater", 0, LIQUID, false],
  ["Chiller", "chiller", 0, LIQUID, false],
];
const FIRST_COLOUR = 4;
const FIRST_RADIUS = 2;
/** A budget smaller than this is placed a cell at a time. */
const LEAST_FOR_BRUSH = 100;

/** @param {HTMLSelectElement} select @param {number} by */
function turn(select, by) {
  select.selectedIndex = Math.max(0, Math.min(select.length - 1, select.selectedIndex + by));
  select.dispatchEvent(new Event("change"));
}

export class Palette {
  /** @param {import("./types.js").SandboxData} data @param {() => void} changed */
  constructor(data, changed) {
    this.data = data;
    this.changed = changed;
    this.sorts = find("sort", HTMLSelectElement);
    this.sizes = find("brush-size", HTMLSelectElement);
    this.sorts.append(...SORTS.map(([name]) => new Option(name)));
    for (let radius = 0; radius <= MAX_RADIUS; radius++)
      this.sizes.append(new Option(`${2 * radius + 1} wide`));
    /** @type {import("./attempt.js").Attempt | undefined} */
    this.attempt = undefined;
    /** @type {{material: Material, name: string, button: HTMLElement}[]} */
    this.choices = [];
    this.chosen = 0;
    this.erasing = false;
    this.sorts.addEventListener("change", () => {
      this.erasing = false;
      this.fill();
    });
    this.sizes.addEventListener("change", changed);
    byId("eraser").addEventListener("click", () => this.toggleEraser());
  }

  /** @param {import("./attempt.js").Attempt} [attempt] */
  open(attempt) {
    this.attempt = attempt;
    this.erasing = false;
    this.chosen = attempt ? 0 : FIRST_COLOUR;
    this.sorts.hidden = Boolean(attempt);
    this.sizes.hidden =
      attempt?.challenge.budget.every(({ cells }) => cells < LEAST_FOR_BRUSH) ?? false;
    this.sizes.selectedIndex = attempt ? 0 : FIRST_RADIUS;
    this.fill();
  }

  /** @returns {{material: Material, name: string}[]} */
  offered() {
    if (this.attempt)
      return this.attempt.challenge.budget.map((material) => ({ material, name: material.name }));
    const [name, role, kind, form, coloured] = SORTS[this.sorts.selectedIndex];
    if (!coloured) return [{ material: { role, kind, form }, name }];
    return this.data.colours.map((colour, n) => ({
      material: { role, kind: kind | n, form },
      name: `${colour} ${name.toLowerCase()} ${(kind | n).toString(2).padStart(4, "0")}`,
    }));
  }

  fill() {
    this.choices = this.offered().map(({ material, name }, n) => {
      const words = this.attempt
        ? element("span", "", element("small", "", capitalised(name)), element("b", ""))
        : "";
      const made = button("", () => this.choose(n), swatch(this.data.art, material), words);
      made.title = capitalised(name);
      return { material, name, button: made };
    });
    byId("choices").replaceChildren(...this.choices.map((choice) => choice.button));
    this.changed();
  }

  get choice() {
    return this.erasing ? undefined : this.choices[Math.min(this.chosen, this.choices.length - 1)];
  }

  get material() {
    return this.choice?.material ?? ERASER;
  }

  get radius() {
    return this.sizes.selectedIndex;
  }

  /** @param {number} index */
  choose(index) {
    if (!this.choices[index]) return;
    if (this.choices.length > 1) this.chosen = index;
    this.erasing = false;
    this.choices[index].button.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.changed();
  }

  /** A digit is a colour's bits, or a piece's place from 1. @param {number} digit */
  chooseByDigit(digit) {
    this.choose(this.attempt ? digit - 1 : digit);
  }

  nextSort() {
    if (this.attempt) this.choose((this.chosen + 1) % this.choices.length);
    else turn(this.sorts, this.sorts.selectedIndex === SORTS.length - 1 ? -SORTS.length : 1);
  }

  /** @param {number} by */
  resize(by) {
    if (!this.sizes.hidden) turn(this.sizes, by);
  }

  toggleEraser() {
    this.erasing = !this.erasing;
    this.changed();
  }

  refresh() {
    byId("eraser").setAttribute("aria-pressed", String(!this.choice));
    this.choices.forEach((choice, n) => {
      choice.button.setAttribute("aria-pressed", String(choice === this.choice));
      const left = this.attempt?.left(this.attempt.challenge.budget[n]);
      if (left !== undefined)
        choice.button.querySelector("b")?.replaceChildren(`${numeral(left)} left`);
    });
  }
}
