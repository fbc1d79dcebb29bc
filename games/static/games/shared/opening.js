// Opening a table.

import { call } from "./api.js";
import { remember, visits } from "./memory.js";

/** A secret of this browser's own making. `crypto.randomUUID` is missing over plain http. */
export function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {{screen: boolean, gang?: string, settings?: object}} options `screen` says that this device is the shared screen.
 * @returns {Promise<string>} The table's page.
 */
export async function openTable({ screen, ...chosen }) {
  const opener = `opener_${randomKey()}`;
  const { code } = await call("POST", "tables/", { body: { ...chosen, opener_token: opener } });
  remember(code, { screen, opener });
  return screen ? `/table/${code}/` : `/play/${code}/`;
}

/** The same width at which the start page gives up the phone's layout. */
export const isBigScreen = () => window.matchMedia("(min-width: 44rem)").matches;

/** @typedef {{key: string, open_table?: ?string}} GangToPlay */

/** The table that a phone should join, if somebody else has just opened one for the gang. @param {GangToPlay} gang */
export const tableToJoin = ({ open_table }) => (open_table && !isBigScreen() && !visits()[open_table] ? open_table : null);

/** @param {GangToPlay} gang @returns {Promise<string>} The page of the gang's next table. */
export async function playAgain(gang) {
  const code = tableToJoin(gang);
  return code ? `/play/${code}/` : openTable({ screen: isBigScreen(), gang: gang.key });
}
