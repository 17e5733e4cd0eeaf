import { h } from "../components/dom.js";
import { count } from "../ui/format.js";
import { form } from "../ui/forms.js";
import { pagedTable, table } from "../ui/tables.js";
import { action, card, columns, heading, loaded, note, toast } from "../ui/widgets.js";

/** @typedef {{query: string, score?: number}} Entry */

/** @param {import("../ui/router.js").Context} context */
export function suggestions({ api, can, href, signal }) {
  const polling = { signal, millis: 5000 };
  /** A deletion takes a few seconds to reach the lists. @type {Set<string>} */
  const deleted = new Set();
  const kept = (/** @type {Entry[]} */ entries) => entries.filter(({ query }) => !deleted.has(query));
  const remove = async (/** @type {string} */ q) => {
    await api.delete("queries", { q });
    deleted.add(q);
    await Promise.all([top.refresh(), trending.refresh()]);
  };
  /** @type {import("../ui/tables.js").Column<Entry>} */
  const deletion = can("editor") && [
    "Actions",
    ({ query }) =>
      action("Delete", () => remove(query), {
        of: query,
        confirm: `Delete “${query}”? It returns if people go on searching for it.`,
      }),
    "actions",
  ];
  const prefix = h("input", {
    type: "search",
    placeholder: "Starts with…",
    "aria-label": "Starts with",
    dir: "auto",
    oninput: () => top.refresh(),
  });
  /** @type {import("../ui/widgets.js").Loaded} */
  const top = loaded(
    async () => kept((await api.get("queries", { prefix: prefix.value })).queries),
    (entries) =>
      table(
        "Top queries",
        [["Query", (entry) => entry.query, "long"], ["Score", (entry) => count(entry.score ?? 0), "number"], deletion],
        entries,
        "No query is suggested here yet.",
      ),
    polling,
  );
  const trending = loaded(
    async () => kept((await api.get("trending")).suggestions),
    (entries) =>
      table(
        "Trending",
        [["Query", (entry) => entry.query, "long"], deletion],
        entries,
        "Nothing is far above its usual rate.",
      ),
    polling,
  );
  const misses = pagedTable(
    api,
    { path: "search/misses" },
    "Misses",
    [
      ["Query", (/** @type {{query: string, searches: number}} */ miss) => miss.query, "long"],
      ["Searches", (miss) => count(miss.searches), "number"],
      can("editor") && [
        "Actions",
        (miss) => h("a", { href: href("pins", { q: miss.query }) }, "Pin a page"),
        "actions",
      ],
    ],
    "None that three people have searched for.",
  );
  const block = async (/** @type {Record<string, any>} */ terms) => {
    await api.send("PUT", "blocklist", terms);
    toast.show("The blocklist is saved.");
    await Promise.all([top.refresh(), trending.refresh()]);
  };
  const blocklist = loaded(
    () => api.get("blocklist"),
    ({ terms }) =>
      can("editor")
        ? form(
            [
              {
                name: "terms",
                label: "Terms",
                type: "lines",
                value: terms,
                hint: "One on each line. A query with one of them as whole words is not suggested.",
                wide: true,
              },
            ],
            "Save",
            block,
          )
        : note(terms.join(", ") || "No term is blocked."),
  );
  return [
    heading("Suggestions"),
    columns(card("Top queries", top, prefix), card("Trending", trending)),
    columns(card("Searches that found nothing", misses), card("Blocklist", blocklist)),
  ];
}
