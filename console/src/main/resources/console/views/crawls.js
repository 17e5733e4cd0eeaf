import { h } from "../components/dom.js";
import { count, time } from "../ui/format.js";
import { form, stated } from "../ui/forms.js";
import { pagedTable, table } from "../ui/tables.js";
import { action, badge, card, figure, heading, loaded, note, outside } from "../ui/widgets.js";

/** @typedef {import("../ui/router.js").Context} Context */
/**
 * @typedef {{id: number, state: "running" | "done" | "failed" | "cancelled", seeds: string[], maxPages: number, fetched: number, unchanged: number,
 *   queued: number, indexed: number, errors: number, reason?: string, startedAt: string, finishedAt?: string, repeatsAt?: string}} Crawl
 */

const TONES = /** @type {const} */ ({ running: "caution", done: "good", failed: "bad", cancelled: "" });
const REPEATS = [
  ["", "Never"],
  ["6h", "Every 6 hours"],
  ["1d", "Every day"],
  ["7d", "Every week"],
];

/** @param {Crawl} crawl */
const stateOf = (crawl) => badge(crawl.state, TONES[crawl.state]);

/** @param {Context} context */
export function crawls(context) {
  const { api, can, href, item, signal } = context;
  if (item) return oneCrawl(context, encodeURIComponent(item));
  const begin = async (/** @type {Record<string, any>} */ values) => {
    const seeds = (values.seeds ?? "")
      .split(/\s+/)
      .map((/** @type {string} */ seed) => (seed.includes("://") ? seed : `https://${seed}`));
    location.hash = href(`crawls/${(await api.send("POST", "crawls", stated({ ...values, seeds }))).id}`);
  };
  const list = loaded(
    () => api.get("crawls"),
    (/** @type {{items: Crawl[]}} */ { items }) =>
      table(
        "Crawls",
        [
          ["Address", (crawl) => h("a", { href: href(`crawls/${crawl.id}`) }, crawl.seeds[0]), "long"],
          ["State", stateOf],
          ["Started", (crawl) => time(crawl.startedAt)],
          ["Next", (crawl) => time(crawl.repeatsAt)],
          ["Indexed", (crawl) => count(crawl.indexed), "number"],
          ["Errors", (crawl) => count(crawl.errors), "number"],
        ],
        items,
        "This site has not been crawled yet.",
      ),
    { signal, millis: 3000 },
  );
  return [
    heading("Crawls"),
    can("editor") &&
      card(
        "New crawl",
        form(
          [
            {
              name: "seeds",
              label: "Address",
              required: true,
              hint: "Your home page or sitemap, like https://shop.example/",
            },
            { name: "repeatEvery", label: "Repeat", options: REPEATS },
            { name: "maxPages", label: "Most pages", type: "number", hint: "100,000 unless set", more: true },
            {
              name: "delayMs",
              label: "Pause in milliseconds",
              type: "number",
              hint: "After each request; 250 unless set",
              more: true,
            },
            { name: "include", label: "Only these paths", type: "list", hint: "Like /docs/, /blog/", more: true },
            { name: "exclude", label: "Not these paths", type: "list", hint: "Like /cart, *.pdf$", more: true },
          ],
          "Start crawl",
          begin,
        ),
      ),
    card("History", list),
  ];
}

/** @param {Context} context @param {string} id */
function oneCrawl({ api, can, href, signal }, id) {
  const problems = pagedTable(
    api,
    { path: `crawls/${id}/problems` },
    "Problems",
    [
      ["Address", (/** @type {{url: string, kind: string, reason: string}} */ problem) => outside(problem.url), "long"],
      ["Kind", (problem) => badge(problem.kind, problem.kind === "error" ? "bad" : "")],
      ["Reason", (problem) => problem.reason, "long"],
    ],
    "Nothing was left out.",
  );
  const cancel = async () => {
    await api.delete(`crawls/${id}`);
    await progress.refresh();
  };
  let seen = "";
  /** @param {Crawl} crawl */
  function present(crawl) {
    const isRunning = crawl.state === "running";
    if (seen && seen !== crawl.state + crawl.errors) problems.refresh();
    seen = crawl.state + crawl.errors;
    const total = Math.min(crawl.maxPages, crawl.fetched + crawl.queued);
    return [
      h(
        "div",
        { class: "row spread" },
        h("p", { class: "long" }, crawl.seeds.join(", "), " ", stateOf(crawl)),
        can("editor") &&
          (isRunning || crawl.repeatsAt) &&
          action(isRunning ? "Cancel crawl" : "Stop repeating", cancel),
      ),
      isRunning &&
        h("progress", { "aria-label": "Pages fetched", max: total, value: crawl.queued > 0 && crawl.fetched }),
      crawl.reason && h("p", { class: "problem" }, crawl.reason),
      h(
        "div",
        { class: "figures" },
        Object.entries({
          Fetched: crawl.fetched,
          Unchanged: crawl.unchanged,
          Queued: crawl.queued,
          Indexed: crawl.indexed,
          Errors: crawl.errors,
        }).map(([label, value]) => figure(label, count(value))),
      ),
      note(
        `Started ${time(crawl.startedAt)}.`,
        crawl.finishedAt && ` Ended ${time(crawl.finishedAt)}.`,
        crawl.repeatsAt && ` Repeats ${time(crawl.repeatsAt)}.`,
      ),
    ];
  }
  const progress = loaded(() => api.get(`crawls/${id}`), present, {
    signal,
    millis: 1000,
    while: (crawl) => crawl.state === "running",
  });
  return [
    heading(`Crawl ${id}`, h("a", { href: href("crawls") }, "All crawls")),
    card("Progress", progress),
    card("Left out", problems),
  ];
}
