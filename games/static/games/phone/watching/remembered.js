// What this browser remembers of its place as a watcher.

import { remember, visitTo } from "../../shared/memory.js";
import { code } from "../context.js";

export function rememberedWatcher() {
  const { watching } = visitTo(code);
  return watching ? watching.watcher : null;
}

/** A seat's token that has stopped working may have become a watcher's. The next view asks. @param {?string} token */
export const mayBeWatching = (token) => token && remember(code, { watching: { watcher: null, token } });
