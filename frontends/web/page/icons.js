/** The buttons' icons, as strokes on a square of 24. */

import { shape } from "./drawing.js";

/** @type {Record<string, string>} */
const STROKES = {
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  menu: "M4 6h16M4 12h16M4 18h16",
  levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  home: "m3 12 9-8 9 8M6 10v10h12V10",
  back: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
  solution: "M7 5v14l12-7z",
  rules: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 20v.1",
  about: "M12 5v.1M10 10h2v9M9 19h6",
  link: "m9 15 6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  handIn: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  zoomIn: "M12 5v14M5 12h14",
  zoomOut: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/** @param {string} name */
export function icon(name) {
  const svg = shape(document.createElement("i"), "svg", {
    class: "icon",
    viewBox: "0 0 24 24",
    "aria-hidden": "true",
  });
  shape(svg, "path", { d: STROKES[name] });
  return svg;
}
