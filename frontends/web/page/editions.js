/**
 * Telling packs apart in storage. Each edition, which is a title and a list of puzzles, has keys of
 * its own. A pack that is exported again starts from a copy of what its earlier edition kept.
 */

/**
 * @typedef {object} Edition What is stored to recognise it by.
 * @property {string} address
 * @property {number} count Of its levels.
 * @property {string[]} sample The digests of some of their GameIDs.
 * @property {number} opened When it was last opened.
 */

const RECORD = "edition";
const SAMPLE_SIZE = 64;

/**
 * FNV-1a, since the browser's own digests are refused to a page served over plain HTTP.
 * @param {string} text
 */
function digest(text) {
  let hash = 0x811c9dc5;
  for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
  return (hash >>> 0).toString(36);
}

export class EditionStore {
  /** @param {import("./storage.js").Store} store @param {string} title @param {string[]} gameids */
  constructor(store, title, gameids) {
    this.store = store;
    this.digests = new Set(gameids.map(digest));
    const sorted = [...this.digests].sort();
    this.titlePrefix = `puzzlecli:2:pack:${JSON.stringify(title)}:`;
    this.prefix = `${this.titlePrefix}#${digest(sorted.join())}:`;
    /** @type {Edition} */
    this.edition = {
      address: location.protocol === "about:" ? "" : location.pathname,
      count: sorted.length,
      sample: sorted.slice(0, SAMPLE_SIZE),
      opened: Date.now(),
    };
    if (!store.read(this.prefix + RECORD)) this.inherit();
  }

  /** @param {string} name */
  read(name) {
    return this.store.read(this.prefix + name);
  }

  /** @param {string} name @param {unknown} value */
  write(name, value) {
    this.store.write(this.prefix + RECORD, this.edition);
    this.store.write(this.prefix + name, value);
  }

  /** The earlier editions go too, or the next visit would copy them again. */
  erase() {
    const keys = new Set([this.prefix, ...this.earlier()].flatMap((prefix) => this.keysOf(prefix)));
    this.store.erase((key) => keys.has(key));
  }

  inherit() {
    const [prefix] = this.earlier();
    if (!prefix) return;
    for (const key of this.keysOf(prefix)) {
      const name = key.slice(prefix.length);
      const value = this.store.read(key);
      if (name !== RECORD && value !== undefined) this.write(name, value);
    }
  }

  /** @param {string} prefix */
  keysOf(prefix) {
    return this.store.keys(prefix).filter((key) => key[prefix.length] !== "#");
  }

  /** The prefixes of the editions that this one follows, the last to be opened first. */
  earlier() {
    const found = this.store
      .keys(`${this.titlePrefix}#`)
      .filter((key) => key.endsWith(`:${RECORD}`) && this.follows(this.store.read(key)))
      .sort((a, b) => this.store.read(b).opened - this.store.read(a).opened)
      .map((key) => key.slice(0, -RECORD.length));
    // Progress that was stored under the title alone names only the level that was last open.
    const place = this.store.read(`${this.titlePrefix}place`);
    return this.digests.has(digest(String(place?.gameid))) ? [...found, this.titlePrefix] : found;
  }

  /**
   * At the same address, an edition keeps half of the puzzles or more. At another, it keeps them all,
   * and at most doubles them.
   * @param {Edition | undefined} other
   */
  follows(other) {
    if (!Array.isArray(other?.sample)) return false;
    const { address, count } = this.edition;
    const kept = other.sample.filter((each) => this.digests.has(each)).length / other.sample.length;
    return address && address === other.address ? kept >= 0.5 : kept === 1 && count <= 2 * other.count;
  }
}
