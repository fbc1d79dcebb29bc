// What the page's template knows and the API does not.

import { find } from "../shared/dom.js";

const data = /** @type {Record<string, string>} */ (document.body.dataset);

export const { code } = data;
export const atHome = "atHome" in data;
export const signedIn = "username" in data;
export const username = data.username || "";
export const urls = { start: data.startUrl, signUp: data.signUpUrl, signIn: data.signInUrl, profile: data.profileUrl };

/** Each address that phones might reach, best first. @type {{address: string, url: string, qr: string}[]} */
export const invitations = JSON.parse(String(find("#invitations").textContent));

/** Every role that has a card. @type {string[]} */
export const roles = JSON.parse(String(find("#roles").textContent));
