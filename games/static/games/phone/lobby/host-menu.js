// What a host may choose from: presets, settings and bots, all worded by the server.

import { call } from "../../shared/api.js";
import { currentView, seated } from "../state.js";

/** The presets' lengths depend on the number of players. @returns {Promise<Menu>} */
export const fetchHostMenu = () => call("GET", `menu/?players=${seated(currentView()).length}`);
