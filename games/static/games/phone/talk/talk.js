// The strip between the table and the question, for whatever this phone can say or answer just now.

import { h } from "../../shared/render.js";
import { lootClaims } from "./claims.js";
import { incomingOffer, outgoingOffer } from "./offers.js";
import { demands } from "./standoff.js";

/** An offer that needs an answer has it alone. @param {View} view */
export const talk = (view) => h("div#talk", incomingOffer(view) || [outgoingOffer(view), demands(view), lootClaims(view)]);
