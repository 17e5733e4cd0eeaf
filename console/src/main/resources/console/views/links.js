import { h } from "../components/dom.js";
import { count, time } from "../ui/format.js";
import { form, stated } from "../ui/forms.js";
import { pagedTable } from "../ui/tables.js";
import { badge, card, heading } from "../ui/widgets.js";
import { link, linkFields } from "./link.js";

/** @typedef {import("./link.js").Link} Link */

/** @param {import("../ui/router.js").Context} context */
export function links(context) {
  const { api, can, href, item, query, site } = context;
  if (item) return link(context, item);
  const search = query.get("search") ?? "";
  const hrefOf = (/** @type {Link} */ one) => href(`links/${encodeURIComponent(one.code)}`, { domain: one.domain });
  const shorten = async (/** @type {Record<string, any>} */ values) => {
    location.hash = hrefOf(await api.send("POST", "/url", stated(values)));
  };
  const [destination, ...others] = linkFields({});
  const list = pagedTable(
    api,
    { path: "links", parameters: { search } },
    "Links",
    [
      [
        "Link",
        (/** @type {Link} */ one) => [
          h("a", { href: hrefOf(one) }, one.title ?? one.code),
          h("p", { class: "muted small" }, one.shortUrl.replace(/^https?:\/\//, "")),
        ],
        "long",
      ],
      ["Leads to", (one) => one.url, "long"],
      ["Tags", (one) => one.tags.map((tag) => [badge(tag), " "]), "long"],
      ["Made", (one) => time(one.createdAt)],
      ["Visits", (one) => count(one.visits), "number"],
    ],
    search ? "No link matches." : "There are no links yet.",
  );
  const finder = h("input", {
    id: "find-links",
    type: "search",
    value: search,
    placeholder: "Find…",
    "aria-label": "Find links",
    dir: "auto",
    onchange() {
      location.hash = href("links", { search: finder.value });
    },
  });
  return [
    heading("Links"),
    can("contributor") &&
      card(
        "New link",
        form(
          [
            { ...destination, wide: false },
            { name: "alias", label: "Alias", hint: "A code of your own, if you like" },
            site.shortDomains.length > 0 && {
              name: "domain",
              label: "Domain",
              options: [["", "Any"], ...site.shortDomains.map((domain) => [domain, domain])],
            },
            ...others.map((field) => ({ ...field, more: true })),
          ],
          "Shorten",
          shorten,
        ),
      ),
    card(can("viewer") ? "All links" : "Your links", list, finder),
  ];
}
