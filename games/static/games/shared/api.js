// Calls to the REST API.

import { gettext } from "./text.js";

const PATIENCE = 6000;

export class ApiError extends Error {
  /** @param {number} status 0 if no reply came. @param {{code: string, detail: string, fields?: Record<string, string[]>}} body */
  constructor(status, body) {
    super(body.detail);
    this.status = status;
    this.code = body.code;
    this.fields = body.fields || {};
  }

  /** Whether the same call might work in a moment. */
  get passing() {
    return this.status === 0 || this.status >= 500;
  }
}

/** @typedef {{token?: ?string, body?: object, headers?: Record<string, string>}} CallOptions */

/** @param {string} method @param {string} path Under /api/v1/. @param {CallOptions} [options] @returns {Promise<any>} */
export async function call(method, path, { token, body, headers } = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  let response, reply;
  try {
    response = await fetch(`/api/v1/${path}`, {
      method,
      signal: abort.signal,
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...(token ? { Authorization: `Bearer ${token}` } : {}), ...headers },
    });
    reply = await response.json();
  } catch (error) {
    throw new ApiError(0, { code: "unreachable", detail: gettext("No reply from the server. Check the Wi-Fi.") });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new ApiError(response.status, reply);
  return reply;
}
