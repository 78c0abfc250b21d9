// Reads [GameID, moves played] pairs, and prints what the page's search finds from each position.

import { readFileSync } from "node:fs";
import { readGameId } from "../../../frontends/web/rules/gameid.js";
import { GetItOut } from "../../../frontends/web/rules/getitout.js";
import { IceCream } from "../../../frontends/web/rules/icecream.js";
import * as getitout from "../../../frontends/web/search/getitout.js";
import * as icecream from "../../../frontends/web/search/icecream.js";

const games = {
  getitout: { ...getitout, parse: (body) => new GetItOut(body) },
  icecream: { ...icecream, parse: (body, warn) => new IceCream(body, warn) },
};

function find([gameid, played]) {
  const puzzle = readGameId(gameid, games);
  const state = [...played].reduce((before, key) => puzzle.step(before, key), puzzle.start);
  const steps = games[puzzle.game].search(puzzle, state);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(find)));
