// Calls to the REST API.

import { gettext } from "./text.js";

const PATIENCE = 6000;
const FIRST_BACKOFF = 500;
const LONGEST_BACKOFF = 8000;

export class ApiError extends Error {
  /** @param {number} status 0 if no reply came. @param {{code: string, detail: string, fields?: Record<string, string[]>}} body */
  constructor(status, body) {
    super(body.detail);
    this.status = status;
    this.code = body.code;
    this.fields = body.fields || {};
    /** How long the server has asked us to wait, in milliseconds. */
    this.retryAfter = 0;
  }

  /** Whether the same call might work in a moment. */
  get temporary() {
    return this.status === 0 || this.status >= 500;
  }
}

/**
 * How long to wait before trying again, in milliseconds. It doubles with each failure, is never less than the server
 * asked for, and is partly random, so that devices that failed together do not come back together.
 * @param {number} failures How many there were before this one. @param {?ApiError} [error]
 */
export function backoff(failures, error) {
  const asked = error ? error.retryAfter : 0;
  const half = Math.min(LONGEST_BACKOFF, FIRST_BACKOFF * 2 ** failures) / 2;
  return Math.max(half, asked) + Math.random() * Math.max(half, Math.min(asked, LONGEST_BACKOFF));
}

/** Run `attempt`, and run it again after each failure that may pass. Any other refusal ends it. @param {() => Promise<unknown>} attempt */
export async function keepTrying(attempt, failures = 0) {
  try {
    await attempt();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.temporary || error.status === 429) setTimeout(() => keepTrying(attempt, failures + 1), backoff(failures, error));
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
      headers: {
        "Accept-Language": document.documentElement.lang,
        "Content-Type": "application/json",
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
        ...headers,
      },
    });
    reply = response.status === 204 ? null : await response.json();
  } catch (error) {
    const detail = gettext("No reply from the server. Check the Wi-Fi.");
    throw withRetryAfter(new ApiError(0, { code: "unreachable", detail }), response); // a proxy's page is not JSON
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw withRetryAfter(new ApiError(response.status, reply), response);
  return reply;
}

/** @param {ApiError} error @param {Response} [response] */
function withRetryAfter(error, response) {
  error.retryAfter = 1000 * (Number(response && response.headers.get("Retry-After")) || 0);
  return error;
}
