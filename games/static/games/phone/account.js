// The phone, for somebody who is signed in.

import { joinSignedIn, keepResults } from "../../accounts/seat.js";
import { joinBy } from "./door/door.js";
import "./main.js";

joinBy(joinSignedIn);
keepResults().catch(() => {}); // the next load tries again
