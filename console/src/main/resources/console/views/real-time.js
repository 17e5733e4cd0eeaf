import { h } from "../components/dom.js";
import { count } from "../ui/format.js";
import { Report } from "../ui/reports.js";
import { bars } from "../ui/tables.js";
import { card, columns, figure, heading, loaded } from "../ui/widgets.js";

/** @param {import("../ui/router.js").Context} context */
export function realTime(context) {
  const polling = { signal: context.signal, millis: 10_000 };
  const totals = async () =>
    (await Report.run(context, { metrics: ["activeUsers", "screenPageViews", "eventCount"] })).rows[0]?.values ?? [
      0, 0, 0,
    ];
  /** @param {string} title @param {[string, string]} headings @param {string} dimension @param {string} metric */
  const top = (title, headings, dimension, metric = "activeUsers") =>
    card(
      title,
      loaded(
        async () => (await Report.run(context, { dimensions: [dimension], metrics: [metric], limit: 8 })).rows,
        (rows) =>
          bars(
            headings,
            rows.map((row) => ({ label: row.labels[0], value: row.values[0] })),
            "Nobody is here just now.",
          ),
        polling,
      ),
    );
  return [
    heading("Real time"),
    card(
      "The last 30 minutes",
      loaded(
        totals,
        (values) =>
          h(
            "div",
            { class: "figures" },
            ["Users", "Page views", "Events"].map((label, index) => figure(label, count(values[index]))),
          ),
        polling,
      ),
    ),
    columns(top("Pages", ["Page", "Users"], "pagePath"), top("Sources", ["Source", "Users"], "sessionSource")),
    columns(
      top("Countries", ["Country", "Users"], "country"),
      top("Events", ["Event", "Count"], "eventName", "eventCount"),
    ),
  ];
}
