/** Running a search between the page's other work, since the page's policy forbids a Worker. */

/** @typedef {{status: "solved", moves: string[]} | {status: "unsolvable"} | {status: "unknown"}} Found */

const SLICE_MILLISECONDS = 6;

/**
 * What a search finds, or "unknown" if it is aborted or fails. It never rejects.
 * @param {Generator<void, Found>} steps
 * @param {AbortSignal} [signal]
 * @returns {Promise<Found>}
 */
export async function runSearch(steps, signal) {
  try {
    for (;;) {
      await new Promise((resume) => setTimeout(resume));
      if (signal?.aborted) break;
      const until = performance.now() + SLICE_MILLISECONDS;
      do {
        const step = steps.next();
        if (step.done) return step.value;
      } while (performance.now() < until);
    }
  } catch (error) {
    console.error(error);
  }
  return { status: "unknown" };
}
