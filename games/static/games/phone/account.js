// Loaded only for somebody who is signed in.

import { joinSignedIn, keepResults } from "../../accounts/seat.js";
import { joinBy } from "./door/door.js";

joinBy(joinSignedIn);
keepResults().catch(() => {}); // the next load tries again
