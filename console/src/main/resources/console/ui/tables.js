import { h } from "../components/dom.js";
import { count } from "./format.js";
import { action, empty, loaded } from "./widgets.js";

/** @typedef {import("../components/dom.js").Child} Child */
/**
 * A heading, a row's cell, and its kind: text that may break anywhere, a number, or buttons, whose heading is not shown.
 * @template T
 * @typedef {[string, (row: T) => Child, ("long" | "number" | "actions")?] | false} Column
 */

const PAGE_SIZE = 50;

/** @template T @param {string} name @param {Column<T>[]} columns @param {T[]} rows @param {Child} ifEmpty */
export function table(name, columns, rows, ifEmpty) {
  if (rows.length === 0) return empty(ifEmpty);
  const shown = columns.filter((column) => column !== false);
  const classOf = (/** @type {string | undefined} */ kind) => (kind === "actions" ? "number" : kind);
  return h(
    "div",
    {
      class: shown.length > 3 || shown[1]?.[2] === "long" ? "scroll many" : "scroll",
      tabindex: 0,
      role: "group",
      "aria-label": `${name} table`,
    },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          shown.map(([title, , kind]) =>
            h(
              "th",
              { scope: "col", class: classOf(kind) },
              h("span", { class: kind === "actions" && "unseen" }, title),
            ),
          ),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((row) =>
          h(
            "tr",
            {},
            shown.map(([title, cell, kind]) =>
              h("td", { class: classOf(kind), "data-label": kind === "actions" ? "" : title }, h("bdi", {}, cell(row))),
            ),
          ),
        ),
      ),
    ),
  );
}

/**
 * One of the API's lists, a page at a time.
 * @template T
 * @param {import("./api.js").Api} api @param {{path: string, parameters?: import("./api.js").Parameters, rowsOf?: (item: any) => T[]}} source
 *   An item is one row, unless `rowsOf` gives it several.
 * @param {string} name @param {Column<T>[]} columns @param {Child} ifEmpty
 */
export function pagedTable(api, { path, parameters, rowsOf = (item) => [item] }, name, columns, ifEmpty) {
  /** Those of the pages after the first, up to the one that is shown. @type {string[]} */
  const cursors = [];
  const turn = (/** @type {() => unknown} */ move) => () => {
    move();
    return list.refresh();
  };
  /** @type {import("./widgets.js").Loaded} */
  const list = loaded(
    () => api.get(path, { ...parameters, limit: PAGE_SIZE, cursor: cursors.at(-1) }),
    (/** @type {{items: unknown[], next?: string}} */ { items, next }) => [
      table(name, columns, items.flatMap(rowsOf), cursors.length > 0 ? "There is nothing more." : ifEmpty),
      (next || cursors.length > 0) &&
        h(
          "div",
          { class: "row" },
          cursors.length > 0 &&
            action(
              "Previous",
              turn(() => cursors.pop()),
            ),
          next &&
            action(
              "Next",
              turn(() => cursors.push(next)),
            ),
        ),
    ],
  );
  return list;
}

/**
 * A ranking, each row with a bar as long as its share of the first.
 * @param {[string, string]} titles @param {{label: string, value: number, text?: Child, href?: string}[]} rows @param {Child} ifEmpty
 */
export function bars([what, measure], rows, ifEmpty) {
  const most = Math.max(...rows.map((row) => row.value));
  const bar = (/** @type {(typeof rows)[number]} */ { label, value, href }) =>
    shaded(h(href ? "a" : "span", { class: "bar", href }, h("bdi", {}, label)), value / most);
  return h(
    "div",
    { class: "bars" },
    table(
      what,
      [
        [what, bar],
        [measure, (row) => row.text ?? count(row.value), "number"],
      ],
      rows,
      ifEmpty,
    ),
  );
}

/** Gives an element's style a share, from 0 to 1. @param {HTMLElement} element @param {number} share */
export function shaded(element, share) {
  element.style.setProperty("--share", `${100 * share || 0}%`);
  return element;
}
