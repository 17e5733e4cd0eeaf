import { h } from "../components/dom.js";
import { counted } from "../ui/format.js";
import { Report, range } from "../ui/reports.js";
import { badge, card, copyable, heading, loaded, note, outside } from "../ui/widgets.js";

/** What a new site needs, and how far it is. @param {import("../ui/router.js").Context} context */
export function start(context) {
  const { api, site, href } = context;
  const gateway = api.url("/", { site: "" }).href;
  /** @param {string} name @param {string} attributes */
  const embed = (name, attributes = "") =>
    `<script type="module" src="${gateway}assets/components/${name}.js"></script>\n<waymark-${name} site="${site.name}"${attributes}></waymark-${name}>`;
  /** @param {() => Promise<number>} fetch @param {(amount: number) => string} describe */
  const progress = (fetch, describe) =>
    loaded(fetch, (amount) => (amount > 0 ? badge(describe(amount), "good") : badge("To do")));
  const events = async () =>
    (await Report.run(context, { metrics: ["eventCount"], ranges: [range(30)] })).rows[0]?.values[0] ?? 0;
  const nearby = loaded(
    async () => (await api.get("business", { limit: 1 })).items,
    ([first]) => {
      const position = first ? ` latitude="${first.latitude}" longitude="${first.longitude}"` : "";
      const trial = api.url("/", { lat: first?.latitude.toString(), lon: first?.longitude.toString() }).href;
      return [
        note(
          h("a", { href: href("businesses/new") }, "Add your places"),
          " or ",
          h("a", { href: href("imports", { kind: "businesses" }) }, "import them"),
          ", then show them on a map. ",
          outside(trial, "Try it here"),
          ".",
        ),
        copyable(embed("nearby", position), "the map's code"),
      ];
    },
  );
  return [
    heading("First steps"),
    card(
      "1. Crawl your site",
      note(
        h("a", { href: href("crawls") }, "Start a crawl"),
        " with your site's address. Its pages become searchable, and their titles become suggestions.",
      ),
      progress(
        async () => (await api.get("index")).pages,
        (pages) => counted(pages, "page"),
      ),
    ),
    card("2. Add the search box", [
      note("Put this where the box should be. ", outside(api.url("/").href, "Try it here"), "."),
      copyable(embed("search"), "the search box's code"),
    ]),
    card(
      "3. Count your visitors",
      [
        note("Put this in the head of every page."),
        copyable(`<script async src="${gateway}waymark.js?id=${site.measurementId}"></script>`, "the tracker's code"),
      ],
      progress(events, (amount) => `${counted(amount, "event")} in 30 days`),
    ),
    card("4. Show what is nearby", nearby),
  ];
}
