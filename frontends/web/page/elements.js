/** Finding and making HTML elements. Text only ever goes in as text. */

/** @template {Element} T @param {string} id @param {new () => T} kind @returns {T} */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/** @param {string} tag @param {string} className @param {...(string | Node)} children */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} className @param {() => void} run @param {...(string | Node)} children */
export function button(className, run, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", run);
  return made;
}

/**
 * In a frame, the focus stays with the host until the player brings it here.
 * @param {HTMLElement | null} target
 */
export function focusOn(target) {
  if (window.top === window || document.hasFocus()) target?.focus({ preventScroll: true });
}
