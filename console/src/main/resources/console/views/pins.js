import { h } from "../components/dom.js";
import { form } from "../ui/forms.js";
import { pagedTable } from "../ui/tables.js";
import { action, card, heading, outside, toast } from "../ui/widgets.js";

/** @typedef {{url: string, title: string}} Link */
/** @typedef {{q: string, links: Link[]}} Pin */

/** @param {import("../ui/router.js").Context} context */
export function pins({ api, can, query }) {
  /** Changes a query's links as they are stored now. @param {string} q @param {(links: Link[]) => Link[]} change */
  async function update(q, change) {
    const pin = await api.get("pins", { q });
    await api.send("PUT", "pins", { q, links: change(pin.items[0]?.links ?? []) });
    await list.refresh();
  }
  const add = async (/** @type {Record<string, any>} */ { q, url, title }) => {
    await update(q, (links) => [...links.filter((link) => link.url !== url), { url, title }]);
    toast.show("It is pinned.");
  };
  const list = pagedTable(
    api,
    { path: "pins", rowsOf: (/** @type {Pin} */ { q, links }) => links.map((link) => ({ q, ...link })) },
    "Pins",
    [
      ["Query", (row) => row.q, "long"],
      ["Comes first", (row) => [outside(row.url, row.title), h("p", { class: "muted small" }, row.url)], "long"],
      can("editor") && [
        "Actions",
        (row) =>
          action("Unpin", () => update(row.q, (links) => links.filter((link) => link.url !== row.url)), {
            of: row.title,
          }),
        "actions",
      ],
    ],
    "Nothing is pinned.",
  );
  return [
    heading("Pins"),
    can("editor") &&
      card(
        "Put a page first for a query",
        form(
          [
            { name: "q", label: "Query", value: query.get("q"), required: true },
            { name: "url", label: "Address", required: true },
            { name: "title", label: "Title", required: true },
          ],
          "Pin",
          add,
          { reset: true },
        ),
      ),
    card("Pinned pages", list),
  ];
}
