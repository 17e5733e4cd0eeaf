import { fill, h } from "../components/dom.js";
import { chart } from "../ui/chart.js";
import { count, counted, day, days } from "../ui/format.js";
import { form } from "../ui/forms.js";
import { periodChoice, periodIn } from "../ui/reports.js";
import { bars } from "../ui/tables.js";
import { action, card, columns, copyable, heading, loaded, note, outside, save, toast } from "../ui/widgets.js";

/** @typedef {import("../ui/router.js").Context} Context */
/** @typedef {{code: string, shortUrl: string, url: string, domain?: string, title?: string, tags: string[], visits: number, createdAt: string, expiresAt?: string, maxVisits?: number}} Link */
/** @typedef {{visits: number, days: {date: string, visits: number}[], referrers: {referrer: string, visits: number}[], devices: {device: string, visits: number}[]}} Stats */

/** What can be changed about a link, its destination first. @param {Partial<Link>} stored @returns {import("../ui/forms.js").Field[]} */
export const linkFields = (stored) => [
  { name: "url", label: "Destination", value: stored.url, required: true, wide: true },
  { name: "title", label: "Title", value: stored.title },
  { name: "tags", label: "Tags", type: "lines", value: stored.tags, hint: "One on each line" },
  { name: "expiresAt", label: "Expires", type: "time", value: stored.expiresAt },
  { name: "maxVisits", label: "Most visits", type: "number", value: stored.maxVisits },
];

/** @param {Context} context @param {string} code */
export function link(context, code) {
  const { api, can, href, query } = context;
  const path = `links/${encodeURIComponent(code)}`;
  const parameters = { domain: query.get("domain") ?? undefined };
  const change = async (/** @type {Record<string, any>} */ values) => {
    await api.send("PATCH", path, values, { parameters });
    toast.show("It is saved.");
    await page.refresh();
  };
  const remove = async () => {
    await api.delete(path, parameters);
    location.hash = href("links");
  };
  const download = (/** @type {string} */ type) =>
    action(
      type.toUpperCase(),
      async () => save(`${code}.${type}`, await api.blob(`${path}/qr.${type}`, { ...parameters, size: 1024 })),
      { of: "of the QR code" },
    );
  const title = h("bdi", {}, code);
  const page = loaded(
    () => Promise.all([api.get(path, parameters), api.blob(`${path}/qr.svg`, parameters)]),
    (/** @type {[Link, Blob]} */ [stored, qr]) => {
      fill(title, stored.title ?? code);
      const picture = h("img", {
        class: "qr",
        src: URL.createObjectURL(qr),
        alt: `QR code of ${stored.shortUrl}`,
        onload: (event) => URL.revokeObjectURL(event.target.src),
      });
      return columns(
        card("Share", [
          copyable(stored.shortUrl, "the short link"),
          h("div", { class: "row" }, picture, download("svg"), download("png")),
        ]),
        card(
          "Details",
          can("contributor")
            ? form(linkFields(stored), "Save", change)
            : h("p", { class: "long" }, "It leads to ", outside(stored.url)),
        ),
      );
    },
  );
  const period = periodChoice(context, (length) => href(path, { ...parameters, days: length }));
  return [
    heading(
      title,
      h("a", { href: href("links") }, "All links"),
      can("contributor") &&
        action("Delete", remove, {
          confirm: "Delete this link? It stops working, and its code can never be used again.",
        }),
    ),
    page,
    card("Visits", statistics(context, path, parameters), period),
  ];
}

/** @param {Context} context @param {string} path @param {{domain?: string}} parameters */
function statistics(context, path, parameters) {
  const dates = days(context.site.timeZone, periodIn(context));
  return loaded(
    () => context.api.get(`${path}/stats`, { ...parameters, from: dates[0] }),
    (/** @type {Stats} */ stats) => {
      const values = dates.map((date) => stats.days.find((one) => one.date === date)?.visits ?? 0);
      return [
        note(
          `${counted(
            values.reduce((sum, value) => sum + value),
            "visit",
          )} in this period, and ${count(stats.visits)} in all.`,
        ),
        dates.length > 1 && chart(dates.map(day), [{ name: "Visits", values }], count, context.signal),
        columns(
          bars(
            ["Referrer", "Visits"],
            stats.referrers.slice(0, 10).map((one) => ({ label: one.referrer, value: one.visits })),
            "No referrers yet.",
          ),
          bars(
            ["Device", "Visits"],
            stats.devices.map((one) => ({ label: one.device, value: one.visits })),
            "No devices yet.",
          ),
        ),
      ];
    },
  );
}
