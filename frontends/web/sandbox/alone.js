/** The page of one scene. */

import { wireDialogs } from "../page/dialogs.js";
import { byId } from "../page/elements.js";
import { watchForDoubleTaps } from "../page/gestures.js";
import { Router } from "../page/router.js";
import { Store } from "../page/storage.js";
import { Saved } from "./saved.js";
import { SandboxScreen } from "./screen.js";

export function start() {
  /** @type {import("./types.js").SandboxData} */
  const data = JSON.parse(byId("sandbox-data").textContent ?? "");
  const router = new Router(() => screen.show(data.scenes[0]));
  /** @type {SandboxScreen} */
  const screen = new SandboxScreen(data, router, new Saved(new Store()));
  wireDialogs();
  watchForDoubleTaps();
  byId("no-script").remove();
  byId("screens").hidden = false;
  router.followAddress();
}
