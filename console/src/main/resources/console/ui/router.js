import { Api } from "./api.js";

/** @typedef {{id: number, name: string, admin: boolean, roles: Record<string, string>}} Me */
/**
 * @typedef {{name: string, propertyId: string, measurementId: string, apiSecret?: string, timeZone: string, currency: string, origins: string[],
 *   shortDomains: string[], keyEvents: string[], currencyRates: Record<string, number>, retentionDays?: number, searchUrl?: string}} Site
 */
/** @typedef {{me: Me, sites: Site[]}} Account */
/** @typedef {"user" | "member" | "viewer" | "contributor" | "editor" | "admin"} Role */
/** @typedef {{name: string, title: string, group: string, role: Role, render: (context: Context) => import("../components/dom.js").Child}} View */
/** @typedef {Record<string, string | number | string[] | undefined>} Query */
/**
 * @typedef {object} Context What a view is given.
 * @property {Account} account
 * @property {Site} site
 * @property {View | undefined} view none if the address names nothing that the user may see
 * @property {string | undefined} item the thing within the view that the address names
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the view is left
 * @property {Api} api on the site
 * @property {(role: Role) => boolean} can
 * @property {(path: string, query?: Query, site?: string) => string} href
 * @property {() => void} reload reads the account again, and shows the view anew
 */

/** @type {Record<string, Role[]>} */
const RIGHTS = {
  viewer: ["member", "viewer"],
  contributor: ["member", "contributor"],
  editor: ["member", "viewer", "contributor", "editor"],
};

/**
 * Reads an address of the form `#/site/view/item?query`.
 * @param {Account} account @param {View[]} views @param {AbortSignal} signal @param {() => void} reload
 * @returns {Context}
 */
export function contextOf(account, views, signal, reload) {
  const [, path, search] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const [siteName, viewName, item] = path
    .split("/")
    .map((step) => new URLSearchParams(`step=${step}`).get("step") ?? "");
  const named = account.sites.find((site) => site.name === siteName);
  // Whoever has no site gets only the views that need none.
  const site = named ?? account.sites[0] ?? { name: "-" };
  const { me } = account;
  const can = (/** @type {Role} */ role) =>
    me.admin || role === "user" || (Object.hasOwn(me.roles, site.name) && RIGHTS[me.roles[site.name]].includes(role));
  const allowed = views.filter((view) => can(view.role));
  const isKnown = !siteName || siteName === site.name;
  return {
    account,
    site,
    item,
    signal,
    can,
    reload,
    view: isKnown ? allowed.find((view) => !viewName || view.name === viewName) : undefined,
    query: new URLSearchParams(search),
    api: new Api(signal, site.name),
    href(path, query = {}, name = site.name) {
      const pairs = Object.entries(query).flatMap(([key, values]) =>
        [values ?? []]
          .flat()
          .filter(Boolean)
          .map((value) => [key, String(value)]),
      );
      return `#/${name}/${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ""}`;
    },
  };
}
