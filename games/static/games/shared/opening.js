// Opening a table.

import { call } from "./api.js";
import { remember } from "./memory.js";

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
