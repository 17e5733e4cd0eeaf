import { h } from "../components/dom.js";
import { chart } from "../ui/chart.js";
import { counted, day, days, percent } from "../ui/format.js";
import { csvButton, partsOf, periodChoice, periodIn, Report, range } from "../ui/reports.js";
import { bars } from "../ui/tables.js";
import { card, columns, figure, heading, loaded, note } from "../ui/widgets.js";

/** @typedef {import("../ui/router.js").Context} Context */
/** @typedef {{length: number, filters: string[], metric: string}} State */

/** @type {Record<string, string>} */
const METRICS = {
  totalUsers: "Users",
  sessions: "Sessions",
  screenPageViews: "Page views",
  bounceRate: "Bounce rate",
  keyEvents: "Key events",
  purchaseRevenue: "Revenue",
};

/** @type {Record<string, [string, string]>} */
const BREAKDOWNS = {
  sessionSource: ["Sources", "Source"],
  pagePath: ["Pages", "Page"],
  country: ["Countries", "Country"],
  deviceCategory: ["Devices", "Device"],
};

/** @param {Context} context */
export function analytics(context) {
  const { query } = context;
  const filters = query.getAll("filter");
  const state = {
    length: periodIn(context),
    filters,
    metric: Object.keys(METRICS).find((name) => name === query.get("metric")) ?? "totalUsers",
  };
  /** @param {import("../ui/router.js").Query} change */
  const hrefOf = (change) =>
    context.href("analytics", { days: state.length, metric: state.metric, filter: filters, ...change });
  const chips = filters.map((filter) => {
    const [dimension, value] = partsOf(filter);
    const text = `${BREAKDOWNS[dimension]?.[1] ?? dimension} is ${value}`;
    return h(
      "a",
      {
        class: "button small",
        href: hrefOf({ filter: filters.filter((other) => other !== filter) }),
        "aria-label": `${text}: remove this filter`,
      },
      text,
      " ×",
    );
  });
  const live = loaded(
    async () => (await Report.run(context, { metrics: ["activeUsers"] })).rows[0]?.values[0] ?? 0,
    (users) => h("a", { href: context.href("real-time") }, `${counted(users, "user")} now`),
    { signal: context.signal, millis: 30_000 },
  );
  const breakdowns = Object.keys(BREAKDOWNS).map((dimension) => breakdown(context, state, dimension, hrefOf));
  return [
    heading(
      "Overview",
      live,
      periodChoice(context, (length) => hrefOf({ days: length })),
    ),
    chips.length > 0 && h("div", { class: "row" }, chips),
    h(
      "section",
      { class: "card stack", "aria-label": "Totals" },
      totals(context, state, hrefOf),
      overTime(context, state),
    ),
    columns(breakdowns.slice(0, 2)),
    columns(breakdowns.slice(2)),
  ];
}

/** The period and the one before it, whose rows end in `date_range_0` and `date_range_1`. @param {number} length */
const bothPeriods = (length) => [range(length), range(length, length)];

/** @param {Context} context @param {State} state @param {(change: {metric: string}) => string} hrefOf */
function totals(context, { length, filters, metric }, hrefOf) {
  const metrics = Object.keys(METRICS);
  return loaded(
    () => Report.run(context, { metrics, filters, ranges: bothPeriods(length) }),
    (report) => {
      const [now, before] = [0, 1].map(
        (period) => report.rows.find((row) => row.labels[0] === `date_range_${period}`)?.values ?? metrics.map(() => 0),
      );
      const isNew = report.rows.length === 0 && filters.length === 0;
      return [
        h(
          "div",
          { class: "figures" },
          metrics.map((name, index) =>
            figure(
              METRICS[name],
              report.marked(index, now[index]),
              change(now[index], before[index], name === "bounceRate"),
              { href: hrefOf({ metric: name }), "aria-current": name === metric && "true" },
            ),
          ),
        ),
        isNew
          ? note(
              "No visits have been counted in this period. ",
              context.can("editor") && h("a", { href: context.href("start") }, "Take the first steps"),
            )
          : report.marks(),
      ];
    },
  );
}

/** @param {number} now @param {number} before @param {boolean} lessIsBetter */
function change(now, before, lessIsBetter) {
  if (before === 0) return h("span", { class: "small muted" }, "None before");
  const growth = (now - before) / Math.abs(before);
  const tone = growth === 0 ? "muted" : growth < 0 === lessIsBetter ? "good" : "bad";
  return h(
    "span",
    { class: `small ${tone}` },
    `${growth < 0 ? "↓" : "↑"} ${percent(Math.abs(growth))}`,
    h("span", { class: "unseen" }, " on the period before"),
  );
}

/** By day, or for today by hour. @param {Context} context @param {State} state */
function overTime(context, { length, filters, metric }) {
  const { timeZone } = context.site;
  const isHourly = length === 1;
  const hours = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, "0"));
  const dates = days(timeZone, length);
  const thisHour = Number(new Date().toLocaleTimeString("sv", { timeZone }).slice(0, 2));
  const question = {
    dimensions: [isHourly ? "hour" : "date"],
    metrics: [metric],
    filters,
    ranges: bothPeriods(length),
  };
  return loaded(
    () => Report.run(context, question),
    (report) => {
      const found = new Map(report.rows.map((row) => [row.labels.join(), row.values[0]]));
      const [now, before] = [0, 1].map((period) =>
        (isHourly ? hours : days(timeZone, length, period * length)).map(
          (step) => found.get(`${step.replaceAll("-", "")},date_range_${period}`) ?? 0,
        ),
      );
      const series = [
        {
          name: METRICS[metric],
          values: now.map((value, index) => (isHourly && index > thisHour ? null : value)),
          isProvisional: (/** @type {number} */ index) =>
            isHourly ? index === thisHour : report.provisionalDates.includes(dates[index]),
        },
        { name: "The period before", values: before },
      ];
      return chart(
        isHourly ? hours.map((hour) => `${hour}:00`) : dates.map(day),
        series,
        (value) => report.format(0, value),
        context.signal,
      );
    },
  );
}

/** @param {Context} context @param {State} state @param {string} dimension @param {(change: {filter: string[]}) => string} hrefOf */
function breakdown(context, { length, filters }, dimension, hrefOf) {
  const [title, column] = BREAKDOWNS[dimension];
  const question = { dimensions: [dimension], metrics: ["totalUsers"], filters, ranges: [range(length)], limit: 8 };
  const others = filters.filter((filter) => partsOf(filter)[0] !== dimension);
  const list = loaded(
    () => Report.run(context, question),
    (report) => [
      bars(
        [column, "Users"],
        report.rows.map(({ labels: [label], values: [value] }) => ({
          label,
          value,
          text: report.marked(0, value),
          href: hrefOf({ filter: [...others, `${dimension}=${label}`] }),
        })),
        "No visits.",
      ),
      report.sampleMark() && h("div", {}, report.sampleMark()),
    ],
  );
  return card(title, list, csvButton(context, { ...question, metrics: Object.keys(METRICS) }, title));
}
