import { h } from "../components/dom.js";
import { table } from "./tables.js";

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {(number | null)[]} values
 * @property {(index: number) => boolean} [isProvisional] such a value is joined by a dashed line
 */

/**
 * A line over time, and perhaps a second for comparison. The figures are in a table too, for those who cannot point at it.
 * @param {string[]} labels @param {Series[]} series @param {(value: number) => string} format @param {AbortSignal} signal
 */
export function chart(labels, series, format, signal) {
  const canvas = h("canvas", { role: "img", "aria-label": `Chart of ${series[0].name}` });
  const box = h("div", { class: "chart" }, canvas);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  const destroy = () => globalThis.Chart?.getChart(canvas)?.destroy();
  const draw = async () => {
    await import("../vendor/chart.js");
    destroy();
    if (canvas.isConnected) new Chart(canvas, configuration(labels, series, format, box));
  };
  draw();
  scheme.addEventListener("change", draw, { signal });
  signal.addEventListener("abort", destroy);
  const cell = (/** @type {number | null} */ value) => (value === null ? "" : format(value));
  /** @type {import("./tables.js").Column<number>[]} */
  const columns = series.map(({ name, values }) => [name, (index) => cell(values[index]), "number"]);
  return [
    box,
    h(
      "details",
      { class: "small" },
      h("summary", {}, "Show as a table"),
      table(series[0].name, [["Time", (index) => labels[index]], ...columns], [...labels.keys()], ""),
    ),
  ];
}

/**
 * @param {string[]} labels @param {Series[]} series @param {(value: number) => string} format @param {HTMLElement} probe resolves the theme's colours
 * @returns {import("chart.js").ChartConfiguration<"line">}
 */
function configuration(labels, series, format, probe) {
  const [accent, tint, muted, border, control] = ["accent", "tint", "muted", "border", "control"].map((name) => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  });
  const datasets = series.map(({ name, values, isProvisional }, order) => ({
    label: name,
    data: values,
    order: -order,
    fill: order === 0,
    borderColor: order === 0 ? accent : control,
    backgroundColor: order === 0 ? tint : control,
    borderWidth: order === 0 ? 2 : 1,
    pointRadius: 0,
    pointHoverRadius: 4,
    segment: {
      borderDash: (/** @type {{p1DataIndex: number}} */ { p1DataIndex }) =>
        isProvisional?.(p1DataIndex) ? [4, 4] : undefined,
    },
  }));
  const areWhole = series.every(({ values }) => values.every((value) => Number.isInteger(value ?? 0)));
  return {
    type: "line",
    data: { labels, datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      color: muted,
      interaction: { mode: "index", intersect: false },
      plugins: {
        legend: { display: series.length > 1, align: "end", reverse: true, labels: { boxWidth: 16, boxHeight: 1 } },
        tooltip: { callbacks: { label: (item) => `${item.dataset.label}: ${format(item.parsed.y ?? 0)}` } },
      },
      scales: {
        x: {
          grid: { display: false },
          border: { color: border },
          ticks: { color: muted, maxRotation: 0, autoSkipPadding: 32 },
        },
        y: {
          beginAtZero: true,
          grid: { color: border },
          border: { display: false },
          ticks: {
            color: muted,
            maxTicksLimit: 5,
            precision: areWhole ? 0 : undefined,
            callback: (value) => format(Number(value)),
          },
        },
      },
    },
  };
}
