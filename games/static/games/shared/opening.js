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

/** @param {GangToPlay} gang @returns {Promise<string>} The page of the table that the gang is at, or else of a new one. */
export async function playAgain({ key, open_table: code }) {
  if (!code) return openTable({ screen: isBigScreen(), gang: key });
  const { screen = isBigScreen(), token } = visits()[code] || {};
  return screen && !token ? `/table/${code}/` : `/play/${code}/`;
}
