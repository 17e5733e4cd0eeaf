import { h } from "../components/dom.js";
import { count, day, duration, percent } from "./format.js";
import { action, badge, choice, save } from "./widgets.js";

/** @typedef {import("./router.js").Context} Context */
/** @typedef {{labels: string[], values: number[]}} Row */

const PERIODS = [
  ["1", "Today"],
  ["7", "Last 7 days"],
  ["30", "Last 30 days"],
  ["90", "Last 90 days"],
  ["365", "Last 365 days"],
];
const RATES = new Set(["bounceRate", "engagementRate", "sessionKeyEventRate"]);
const DOWNLOAD_ROWS = 100_000;
/** A spreadsheet that splits at semicolons also begins a cell after one of those, and after a line break. */
const FORMULA_START = /(^|[;\r\n])(?=(?:"|[^\S\r\n])*[-=+@＝＋－＠])/g;

/** How many days the address asks for, ending today. @param {Context} context */
export const periodIn = ({ query }) => Number(PERIODS.find(([length]) => length === query.get("days"))?.[0] ?? 30);

/** @param {Context} context @param {(days: string) => string} hrefOf */
export const periodChoice = (context, hrefOf) =>
  choice("Period", PERIODS, String(periodIn(context)), (length) => {
    location.hash = hrefOf(length);
  });

/** So many days, ending so many before today. @param {number} length @param {number} daysAgo */
export const range = (length, daysAgo = 0) => ({
  startDate: `${daysAgo + length - 1}daysAgo`,
  endDate: `${daysAgo}daysAgo`,
});

/** A filter is written `dimension=value`. @param {string} filter */
export const partsOf = (filter) => filter.split(/=(.*)/s, 2);

/** An answer of the Data API, with what it says of its own exactness. */
export class Report {
  /**
   * @typedef {{dimensions?: string[], metrics: string[], ranges?: object[], filters?: string[], limit?: number, exact?: boolean}} Question
   *   One without ranges is about the last half hour. Rows come largest first.
   * @param {Context} context @param {Question} question
   */
  static async run({ api, site, signal }, question) {
    const { dimensions = [], metrics, ranges, filters = [], limit = 10_000, exact } = question;
    const expressions = filters
      .map(partsOf)
      .map(([fieldName, value]) => ({ filter: { fieldName, stringFilter: { value, caseSensitive: true } } }));
    const request = {
      dimensions: dimensions.map((name) => ({ name })),
      metrics: metrics.map((name) => ({ name })),
      dateRanges: ranges,
      dimensionFilter: filters.length > 0 ? { andGroup: { expressions } } : undefined,
      orderBys: [{ metric: { metricName: metrics[0] }, desc: true }],
      limit,
    };
    const path = `/v1beta/properties/${site.propertyId}:${ranges ? "runReport" : "runRealtimeReport"}`;
    return new Report(
      question,
      await api.send("POST", path, request, {
        signal,
        parameters: { site: "" },
        headers: exact ? { "Waymark-Exact": "true" } : {},
      }),
      site.currency,
    );
  }

  /** @param {Question} question @param {any} answer @param {string} currency */
  constructor(question, answer, currency) {
    this.question = question;
    this.currency = currency;
    /** @type {Row[]} */
    this.rows = (answer.rows ?? []).map((/** @type {Record<string, {value?: string}[]>} */ row) => ({
      labels: (row.dimensionValues ?? []).map(({ value }) => value ?? ""),
      values: row.metricValues.map(({ value }) => Number(value)),
    }));
    /** @type {number} */
    this.rowCount = answer.rowCount ?? 0;
    /** @type {string[]} */
    this.types = answer.metricHeaders.map((/** @type {{type: string}} */ header) => header.type);
    /** @type {{metric: string, kind: string, relativeStandardError: number}[]} */
    this.approximations = answer.metadata?.approximations ?? [];
    /** @type {string[]} */
    this.provisionalDates = answer.metadata?.plan?.provisionalDates ?? [];
    /** @type {string[]} */
    this.unconverted = answer.metadata?.unconvertedCurrencies ?? [];
  }

  /** @param {number} metric its place in the question @param {number} value */
  format(metric, value) {
    if (RATES.has(this.question.metrics[metric])) return percent(value);
    if (this.types[metric] === "TYPE_SECONDS") return duration(value);
    if (this.types[metric] !== "TYPE_CURRENCY") return count(value);
    return value.toLocaleString(undefined, {
      style: "currency",
      currency: this.currency,
      currencyDisplay: "narrowSymbol",
      trailingZeroDisplay: "stripIfInteger",
    });
  }

  /** The same, with ≈ before an estimate. @param {number} metric @param {number} value */
  marked(metric, value) {
    const estimate = this.approximations.find((one) => one.metric === this.question.metrics[metric]);
    if (!estimate || value === 0) return this.format(metric, value);
    return h(
      "span",
      { title: `An estimate, with a standard error of ${percent(estimate.relativeStandardError)}` },
      h("span", { class: "muted" }, "≈"),
      this.format(metric, value),
    );
  }

  /** Says if it is from a sample, which no reader should miss. */
  sampleMark() {
    return (
      this.approximations.some(({ kind }) => kind === "sample") &&
      badge("Sampled", "caution", "Worked out from some of the visitors")
    );
  }

  /** All that keeps it from being exact and final. */
  marks() {
    const [first, ...others] = this.provisionalDates;
    return h(
      "div",
      { class: "row" },
      this.sampleMark(),
      this.approximations.length > 0 && badge("≈ Estimated"),
      first &&
        badge(
          `Provisional: ${day(first)}${others.length > 0 ? ` and ${others.length} more` : ""}`,
          "",
          "These days may still change",
        ),
      this.unconverted.length > 0 &&
        badge(
          `Revenue leaves out ${this.unconverted.join(", ")}`,
          "caution",
          "The site has no rate for these currencies",
        ),
    );
  }

  /** Text that a spreadsheet would run as a formula gets an apostrophe, and numbers stay numbers. */
  toCsv() {
    const quoted = (/** @type {string} */ text) => `"${text.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
    const { dimensions = [], metrics } = this.question;
    const lines = [
      [...dimensions, ...metrics].map(quoted),
      ...this.rows.map((row) => [...row.labels.map(quoted), ...row.values]),
    ];
    return new Blob(["\ufeff", ...lines.map((cells) => `${cells.join(",")}\r\n`)], { type: "text/csv" });
  }
}

/** A button that saves a report with all its rows. @param {Context} context @param {Question} question @param {string} name */
export function csvButton(context, question, name) {
  const download = async () => {
    const report = await Report.run(context, { ...question, limit: DOWNLOAD_ROWS });
    const kind = report.sampleMark() ? "-sampled" : report.approximations.length > 0 ? "-estimated" : "";
    const part = report.rowCount > DOWNLOAD_ROWS ? `-top-${DOWNLOAD_ROWS}` : "";
    save(`${context.site.name}-${name.toLowerCase()}${part}${kind}.csv`, report.toCsv());
  };
  return action("CSV", download, { of: `of ${name}` });
}
