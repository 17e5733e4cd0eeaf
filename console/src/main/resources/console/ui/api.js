/** @typedef {Record<string, string | number | boolean | null | undefined>} Parameters What is empty, false or 0 is left out. */

const GATEWAY = new URL("../../", import.meta.url);
const ITEM = "waymark-key";

/** The key lasts as long as the tab, unless its owner asks to be remembered. */
export const storedKey = {
  get: () => sessionStorage.getItem(ITEM) ?? localStorage.getItem(ITEM),
  /** @param {string} key @param {boolean} remember */
  set: (key, remember) => (remember ? localStorage : sessionStorage).setItem(ITEM, key),
  forget() {
    sessionStorage.removeItem(ITEM);
    localStorage.removeItem(ITEM);
    this.onForget();
  },
  onForget() {},
};

/** A request that failed, in the platform's own words. */
export class ApiError extends Error {
  /** @param {{detail?: string, field?: string, errors?: {line: number, reason: string}[], error?: {message: string}}} problem */
  constructor(problem) {
    super(problem.detail ?? problem.error?.message ?? "Waymark did not answer. Check your connection, and try again.");
    this.field = problem.field;
    this.errors = problem.errors ?? [];
  }
}

/** Calls the gateway. A path is under `/api/v1/`, unless it begins with a slash. */
export class Api {
  /** @param {AbortSignal} [signal] cancels reads; a write is always seen through @param {string} [site] @param {string | null} key */
  constructor(signal, site, key = storedKey.get()) {
    this.signal = signal;
    this.site = site;
    this.key = key;
  }

  /** @param {string} path @param {Parameters} parameters */
  url(path, parameters = {}) {
    const url = new URL(path.startsWith("/") ? path.slice(1) : `api/v1/${path}`, GATEWAY);
    for (const [name, value] of Object.entries({ site: this.site, ...parameters })) {
      if (value) url.searchParams.set(name, String(value));
    }
    return url;
  }

  /** A successful response. @param {URL} url @param {RequestInit & {headers?: Record<string, string>}} request */
  async fetch(url, request = { signal: this.signal }) {
    const response = await fetch(url, {
      ...request,
      headers: { ...request.headers, Authorization: `Bearer ${this.key}` },
    }).catch(() => undefined);
    if (response?.ok) return response;
    if (response?.status === 401 && this.key === storedKey.get()) storedKey.forget();
    if (response?.status === 412)
      throw new ApiError({ detail: "Someone has changed this meanwhile. Reload the page to see how, and try again." });
    throw new ApiError((await response?.json().catch(() => undefined)) ?? {});
  }

  /** @param {string} path @param {Parameters} [parameters] */
  async get(path, parameters) {
    return (await this.fetch(this.url(path, parameters))).json();
  }

  /** Every page of a list. @param {string} path @returns {Promise<any[]>} */
  async all(path) {
    const items = [];
    for (
      let page = await this.get(path, { limit: 1000 });
      ;
      page = await this.get(path, { limit: 1000, cursor: page.next })
    ) {
      items.push(...page.items);
      if (!page.next) return items;
    }
  }

  /** @param {string} method @param {string} path @param {object} body @param {{parameters?: Parameters, headers?: Record<string, string>, signal?: AbortSignal}} options */
  async send(method, path, body = {}, { parameters, headers, signal } = {}) {
    const request = {
      method,
      signal,
      body: JSON.stringify(body),
      headers: { ...headers, "Content-Type": "application/json" },
    };
    const text = await (await this.fetch(this.url(path, parameters), request)).text();
    return text ? JSON.parse(text) : undefined;
  }

  /** @param {string} path @param {Parameters} [parameters] */
  async delete(path, parameters) {
    await this.fetch(this.url(path, parameters), { method: "DELETE" });
  }

  /** @param {string} path @param {Parameters} [parameters] */
  async blob(path, parameters) {
    return (await this.fetch(this.url(path, parameters))).blob();
  }
}
