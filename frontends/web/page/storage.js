/** The browser's local storage where that is allowed, and else memory. */

export class Store {
  constructor() {
    /** @type {Map<string, string>} */
    this.kept = new Map();
    /** Whether the browser has refused to store something. */
    this.refused = false;
    this.attempt(() => (this.kept = new Map(Object.entries(localStorage))));
    addEventListener("storage", ({ key, newValue }) => {
      if (key) this.kept.set(key, newValue ?? "");
      else this.kept.clear();
    });
  }

  /** @param {() => void} use */
  attempt(use) {
    try {
      use();
    } catch {
      this.refused = true;
    }
  }

  /** Anything damaged counts as missing. @param {string} key */
  read(key) {
    const text = this.kept.get(key);
    try {
      return text ? JSON.parse(text) : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string} key @param {unknown} value */
  write(key, value) {
    const text = JSON.stringify(value);
    if (text === this.kept.get(key)) return;
    this.kept.set(key, text);
    this.attempt(() => localStorage.setItem(key, text));
  }

  /** @param {string} prefix */
  keys(prefix) {
    return [...this.kept.keys()].filter((key) => key.startsWith(prefix));
  }

  /** @param {(key: string) => boolean} unwanted */
  erase(unwanted) {
    for (const key of [...this.kept.keys()].filter(unwanted)) {
      this.kept.delete(key);
      this.attempt(() => localStorage.removeItem(key));
    }
  }
}
