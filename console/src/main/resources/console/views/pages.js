import { h } from "../components/dom.js";
import { count, counted, time } from "../ui/format.js";
import { form } from "../ui/forms.js";
import { pagedTable, table } from "../ui/tables.js";
import { action, badge, card, heading, loaded, note, outside, toast } from "../ui/widgets.js";

/** @typedef {import("../ui/router.js").Context} Context */
/** @typedef {{url: string, title?: string, source: string, indexed: boolean, pageRank: number, inlinks: number, storedAt: string}} Page */
/** @typedef {{url: string, title: string, pinned?: boolean, score?: Record<string, number>}} Hit */

const PARTS = {
  text: "Text",
  name: "Name",
  title: "Title",
  proximity: "Proximity",
  pageRank: "× PageRank",
  total: "Score",
};

/** @param {{url: string, title?: string}} page */
const titled = ({ url, title }) => [outside(url, title || url), title && h("p", { class: "muted small" }, url)];

/** All of a site's pages, or those that a query finds and why. @param {Context} context */
export function pages(context) {
  const { api, can, href, query } = context;
  const q = query.get("q") ?? "";
  /** @type {import("../ui/tables.js").Column<{url: string}>} */
  const deletion = can("editor") && [
    "Actions",
    ({ url }) =>
      action(
        "Delete",
        async () => {
          await api.delete("pages", { url });
          await list.refresh();
        },
        { of: url, confirm: `Remove ${url} from search? The next crawl finds it again, unless it is excluded.` },
      ),
    "actions",
  ];
  const list = q
    ? results(context, q, deletion)
    : pagedTable(
        api,
        { path: "pages" },
        "Pages",
        [
          ["Page", /** @type {(page: Page) => import("../components/dom.js").Child} */ (titled), "long"],
          ["From", (page) => (page.indexed ? page.source : badge("Not indexed", "", "A redirect or a duplicate"))],
          ["Stored", (page) => time(page.storedAt)],
          ["PageRank", (page) => count(page.pageRank), "number"],
          ["Links in", (page) => count(page.inlinks), "number"],
          deletion,
        ],
        ["There are no pages yet. ", h("a", { href: href("crawls") }, "Crawl your site")],
      );
  const rebuild = async () => {
    await api.send("POST", "index/rebuild");
    toast.show("The index is being built anew. Searches go on meanwhile.");
  };
  const find = (/** @type {Record<string, any>} */ values) => {
    location.hash = href("pages", values);
  };
  return [
    heading(
      "Pages",
      loaded(
        () => api.get("index"),
        (index) => note(`${counted(index.pages, "page")} indexed`),
      ),
      can("editor") && action("Rebuild index", rebuild),
    ),
    card("Test a search", form([{ name: "q", label: "Query", value: q, wide: true }], "Search", find)),
    card(q ? "Results" : "All pages", list, q && h("a", { href: href("pages") }, "All pages")),
  ];
}

/** @param {Context} context @param {string} q @param {import("../ui/tables.js").Column<Hit>} deletion */
function results({ api, can }, q, deletion) {
  // A pin need not be a page of the index, and then has no score.
  const explained = async (/** @type {Hit} */ hit) => ({
    ...hit,
    ...(await api
      .get("search/explain", { q, url: hit.url })
      .catch((error) => (hit.pinned ? {} : Promise.reject(error)))),
  });
  const fetch = async () => {
    /** @type {Hit[]} */
    const hits = (await api.get("search", { q })).results;
    return can("editor") ? Promise.all(hits.map(explained)) : hits;
  };
  /** @type {import("../ui/tables.js").Column<Hit>[]} */
  const scores = Object.entries(PARTS).map(
    ([part, title]) => can("editor") && [title, (hit) => hit.score && count(hit.score[part]), "number"],
  );
  return loaded(fetch, (/** @type {Hit[]} */ hits) =>
    table(
      "Results",
      [["Page", (hit) => [hit.pinned && [badge("Pinned"), " "], titled(hit)], "long"], ...scores, deletion],
      hits,
      "Nothing was found.",
    ),
  );
}
