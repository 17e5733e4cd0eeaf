import { counted, days } from "../ui/format.js";
import { form } from "../ui/forms.js";
import { csvButton, partsOf, Report } from "../ui/reports.js";
import { table } from "../ui/tables.js";
import { card, heading, loaded, note } from "../ui/widgets.js";

/** @typedef {{apiName: string, uiName?: string}} Term */

const SHOWN_ROWS = 200;
const ORDINALS = ["", "Second ", "Third "];

/** Any dimensions by any metrics. The address holds the question. @param {import("../ui/router.js").Context} context */
export function explore(context) {
  const { api, site, query, href } = context;
  const metrics = query.has("metric") ? query.getAll("metric") : ["totalUsers", "sessions"];
  const dimensions = query.has("metric") ? query.getAll("dimension") : ["sessionDefaultChannelGroup"];
  const filters = query.getAll("filter");
  const lastMonth = days(site.timeZone, 30);
  const [from, to] = [query.get("from") ?? lastMonth[0], query.get("to") ?? lastMonth[29]];
  const question = {
    dimensions,
    metrics,
    filters,
    ranges: [{ startDate: from, endDate: to }],
    exact: query.has("exact"),
    limit: SHOWN_ROWS,
  };
  const fetchTerms = () => api.get(`/v1beta/properties/${site.propertyId}/metadata`, { site: "" });
  const firstTry = fetchTerms();
  /** The form and the result share one answer, and ask again only if that failed. @type {() => Promise<{dimensions: Term[], metrics: Term[]}>} */
  const terms = () => firstTry.catch(fetchTerms);

  /** @param {Record<string, any>} values */
  function ask(values) {
    const chosen = (/** @type {string} */ kind) => [...new Set(ORDINALS.map((_, index) => values[kind + index]))];
    const dimension = [...chosen("dimension"), values.parameter && `customEvent:${values.parameter}`];
    const filter = values.where && `${values.where}=${values.is ?? ""}`;
    location.hash = href("explore", {
      dimension,
      metric: chosen("metric"),
      filter,
      from: values.from,
      to: values.to,
      exact: values.exact && "yes",
    });
  }

  const questionForm = loaded(terms, (known) => {
    const optionsOf = (/** @type {Term[]} */ list) => [
      ["", "None"],
      ...list.map((term) => [term.apiName, term.uiName || term.apiName]),
    ];
    const [custom, standard] = [true, false].map((wanted) =>
      dimensions.filter((name) => name.startsWith("customEvent:") === wanted),
    );
    const [where, is] = partsOf(filters[0] ?? "");
    return form(
      [
        ...ORDINALS.map((ordinal, index) => ({
          name: `dimension${index}`,
          label: ordinal ? `${ordinal}dimension` : "Dimension",
          options: optionsOf(known.dimensions),
          value: standard[index],
        })),
        ...ORDINALS.map((ordinal, index) => ({
          name: `metric${index}`,
          label: ordinal ? `${ordinal}metric` : "Metric",
          options: optionsOf(known.metrics),
          value: metrics[index],
          required: index === 0,
        })),
        { name: "from", label: "From", type: "date", value: from },
        { name: "to", label: "To", type: "date", value: to },
        { name: "where", label: "Only where", options: optionsOf(known.dimensions), value: where, more: true },
        { name: "is", label: "Is", value: is, more: true },
        { name: "parameter", label: "Also by event parameter", value: custom[0]?.split(":")[1], more: true },
        { name: "exact", label: "Count exactly, which is slower", type: "checkbox", value: question.exact, more: true },
      ],
      "Run",
      ask,
    );
  });

  const answer = loaded(
    () => Promise.all([Report.run(context, question), terms()]),
    ([report, known]) => {
      const titleOf = (/** @type {string} */ name) =>
        [...known.dimensions, ...known.metrics].find((term) => term.apiName === name)?.uiName || name;
      /** @type {import("../ui/tables.js").Column<import("../ui/reports.js").Row>[]} */
      const columns = [];
      for (const [index, name] of dimensions.entries())
        columns.push([titleOf(name), (row) => row.labels[index], "long"]);
      for (const [index, name] of metrics.entries())
        columns.push([titleOf(name), (row) => report.marked(index, row.values[index]), "number"]);
      return [
        report.marks(),
        table("Result", columns, report.rows, "No events match."),
        report.rowCount > SHOWN_ROWS &&
          note(`These are the first ${SHOWN_ROWS} of ${counted(report.rowCount, "row")}. The CSV has more.`),
      ];
    },
  );
  return [
    heading("Explore"),
    card("Question", questionForm),
    card("Result", answer, csvButton(context, question, "exploration")),
  ];
}
