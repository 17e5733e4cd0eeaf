import { fill, h } from "../components/dom.js";
import { ApiError } from "../ui/api.js";
import { counted } from "../ui/format.js";
import { form } from "../ui/forms.js";
import { table } from "../ui/tables.js";
import { firstLines, upload } from "../ui/upload.js";
import { action, card, choice, heading, messageOf, note, save, toast } from "../ui/widgets.js";

/** @typedef {import("../ui/router.js").Context} Context */
/** @typedef {import("../ui/router.js").Role} Role */
/** @typedef {{name: string, title: string, path: string, exported: string, file: string, writer: Role, reader: Role, columns: string}} Kind */

/** A larger file is checked only as it is imported, to spare it a second upload. */
const MAX_CHECKED_BYTES = 20 << 20;

/** @type {Kind[]} */
const KINDS = [
  {
    name: "queries",
    title: "Queries",
    path: "queries/import",
    exported: "queries/export",
    file: "csv",
    writer: "editor",
    reader: "viewer",
    columns: "CSV with the column query, and perhaps count and date.",
  },
  {
    name: "documents",
    title: "Documents",
    path: "documents/import",
    exported: "documents/export",
    file: "jsonl",
    writer: "editor",
    reader: "viewer",
    columns: "JSON Lines or CSV with url, title, and text or html.",
  },
  {
    name: "businesses",
    title: "Businesses",
    path: "business/import",
    exported: "business/export",
    file: "csv",
    writer: "contributor",
    reader: "member",
    columns: "CSV with name, latitude and longitude, or GeoJSON.",
  },
  {
    name: "links",
    title: "Links",
    path: "links/import",
    exported: "links.csv",
    file: "csv",
    writer: "editor",
    reader: "viewer",
    columns: "CSV with url and perhaps code, or an export of Shlink, YOURLS, Dub or Bitly.",
  },
  {
    name: "events",
    title: "Events",
    path: "events/import",
    exported: "events/export",
    file: "jsonl",
    writer: "editor",
    reader: "viewer",
    columns: "CSV with timestamp, client_id and event_name, or GA4's BigQuery export.",
  },
];

/** @param {Context} context */
export function imports(context) {
  const { api, can, href, query, site } = context;
  const writable = KINDS.filter((kind) => can(kind.writer));
  const kind = writable.find(({ name }) => name === query.get("kind")) ?? writable[0];
  const download = (/** @type {Kind} */ one) =>
    action(
      one.title,
      async () => {
        toast.show("Preparing the file…");
        save(`${site.name}-${one.name}.${one.file}`, await api.blob(one.exported));
      },
      { of: "export" },
    );
  return [
    heading("Import and export"),
    kind &&
      card(
        "Import",
        importer(context, kind),
        choice(
          "What to import",
          writable.map((one) => [one.name, one.title]),
          kind.name,
          (name) => {
            location.hash = href("imports", { kind: name });
          },
        ),
      ),
    card("Export", [
      note("Each file can be imported again."),
      h("div", { class: "row" }, KINDS.filter((one) => can(one.reader)).map(download)),
    ]),
  ];
}

/** @param {Context} context @param {Kind} kind */
function importer(context, kind) {
  const chosen = h("div", { class: "stack" });
  const take = async (/** @type {File | undefined} */ file) =>
    file && fill(chosen, oneFile(context, kind, file, await firstLines(file)));
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "file",
    "aria-label": "File to import",
    onclick() {
      input.value = "";
    },
    onchange: () => take(input.files?.[0]),
  });
  /** @param {boolean} isOver */
  const hover = (isOver) => (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    zone.classList.toggle("over", isOver);
    if (event.type === "drop") take(event.dataTransfer?.files[0]);
  };
  const zone = h(
    "div",
    { class: "drop stack", ondragover: hover(true), ondragleave: hover(false), ondrop: hover(false) },
    h("strong", {}, "Drop a file here, or choose one"),
    note(kind.columns),
    input,
  );
  return [zone, chosen];
}

/** Shows a file, has the platform check it, and offers to import it. @param {Context} context @param {Kind} kind @param {File} file @param {string} preview */
function oneFile({ api }, kind, file, preview) {
  const status = h("div", { class: "stack", role: "status" });
  /** @param {import("../ui/api.js").Parameters} options */
  async function send(options) {
    try {
      const outcome = await upload(api, kind.path, options, file, (step, share) =>
        fill(status, h("progress", { "aria-label": step, value: share }), note(`${step}…`)),
      );
      const rows = counted(outcome.imported, "row");
      const skipped = outcome.skipped > 0 ? `, with ${outcome.skipped} skipped` : "";
      fill(
        status,
        h(
          "strong",
          { class: "good" },
          options.dryRun ? `Ready to import ${rows}${skipped}.` : `Imported ${rows}${skipped}.`,
        ),
        outcome.warnings.map((warning) => h("p", { class: "caution long" }, warning)),
      );
    } catch (error) {
      const errors = error instanceof ApiError ? error.errors : [];
      fill(
        status,
        h("p", { class: "problem" }, messageOf(error)),
        errors.length > 0 &&
          table(
            "Errors",
            [
              ["Line", (row) => row.line],
              ["What is wrong", (row) => row.reason, "long"],
            ],
            errors,
            "",
          ),
      );
    }
  }
  const checked = file.size <= MAX_CHECKED_BYTES ? send({ dryRun: true }) : Promise.resolve();
  return [
    h("h3", { class: "long" }, file.name),
    preview && h("pre", {}, preview),
    status,
    form(
      [
        { name: "skipInvalid", label: "Skip rows that are invalid", type: "checkbox" },
        {
          name: "dateOrder",
          label: "Dates like 01/02/2027",
          options: [
            ["", "As the file shows"],
            ["dmy", "Day first"],
            ["mdy", "Month first"],
          ],
          more: true,
        },
        {
          name: "decimalMark",
          label: "Decimal mark",
          options: [
            ["", "As the file shows"],
            ["point", "Point"],
            ["comma", "Comma"],
          ],
          more: true,
        },
        { name: "encoding", label: "Encoding", hint: "Like windows-1251, if letters come out wrong", more: true },
      ],
      "Import",
      (options) => checked.then(() => send(options)),
    ),
  ];
}
