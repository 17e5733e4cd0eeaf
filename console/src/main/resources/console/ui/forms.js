import { fill, h } from "../components/dom.js";
import { ApiError } from "./api.js";
import { busy, messageOf } from "./widgets.js";

/**
 * @typedef {object} Field
 * @property {string} name as the API has it
 * @property {string} label
 * @property {"text" | "password" | "number" | "checkbox" | "date" | "time" | "area" | "lines" | "list"} [type] the last two are lists, by lines and by commas
 * @property {any} [value]
 * @property {string[][]} [options] values and their texts
 * @property {string} [hint]
 * @property {boolean} [required]
 * @property {boolean} [wide]
 * @property {boolean} [more] whether it is tucked away under "More options"
 */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

let fieldsMade = 0;

/**
 * A form whose values are the API's: an empty field is null. A refusal is shown at the field that it names.
 * @param {(Field | false)[]} given @param {string} verb @param {(values: Record<string, any>) => unknown} submit
 * @param {{reset?: boolean, after?: import("../components/dom.js").Child}} options whether success empties it; what follows the fields
 */
export function form(given, verb, submit, { reset, after } = {}) {
  const fields = given.filter((field) => field !== false).map((field) => ({ field, control: controlOf(field) }));
  const problem = h("p", { class: "problem", role: "alert" });
  const button = h("button", { class: "primary" }, verb);
  const grid = (/** @type {boolean} */ more) =>
    h("div", { class: "fields" }, fields.filter(({ field }) => Boolean(field.more) === more).map(labelled));
  const more =
    fields.some(({ field }) => field.more) &&
    h(
      "details",
      { open: fields.some(({ field }) => field.more && [field.value].flat().some(Boolean)) },
      h("summary", {}, "More options"),
      grid(true),
    );

  async function send() {
    fill(problem);
    for (const { control } of fields) control.ariaInvalid = null;
    try {
      await submit(Object.fromEntries(fields.map(({ field, control }) => [field.name, read(field, control)])));
      if (reset) element.reset();
    } catch (error) {
      const name = error instanceof ApiError ? error.field?.replace(/[[.].*/, "") : undefined;
      const culprit = fields.find(({ field }) => field.name === name);
      fill(problem, culprit && name ? messageOf(error).replace(name, culprit.field.label) : messageOf(error));
      if (more && culprit?.field.more) more.open = true;
      culprit?.control.setAttribute("aria-invalid", "true");
      culprit?.control.focus();
    }
  }
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    busy(button, send);
  };
  const element = h("form", { class: "stack", onsubmit }, grid(false), more, after, problem, h("div", {}, button));
  return element;
}

/** Without its empty values, for a request that should get the defaults. @param {Record<string, unknown>} values */
export const stated = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));

/** @param {Field} field @returns {Control} */
function controlOf({ name, type = "text", value, options, required, hint }) {
  const id = `field-${++fieldsMade}`;
  const common = { id, name, required, "aria-describedby": hint && `${id}-hint` };
  if (options)
    return h(
      "select",
      common,
      options.map(([option, text]) => h("option", { value: option, selected: option === value }, text)),
    );
  switch (type) {
    case "checkbox":
      return h("input", { ...common, type, checked: Boolean(value) });
    case "number":
      return h("input", { ...common, type, step: "any", value });
    case "time":
      return h("input", {
        ...common,
        type: "datetime-local",
        step: "any",
        value: value && new Date(value).toLocaleString("sv").replace(" ", "T"),
      });
    case "area":
    case "lines":
      return h("textarea", { ...common, rows: 3, dir: "auto" }, [value].flat().join("\n"));
    default:
      return h("input", {
        ...common,
        type: type === "list" ? "text" : type,
        dir: "auto",
        value: [value].flat().join(", "),
      });
  }
}

/** @param {{field: Field, control: Control}} entry */
function labelled({ field, control }) {
  const label = h("label", { for: control.id }, field.label);
  const hint = field.hint && h("span", { id: `${control.id}-hint`, class: "muted small" }, field.hint);
  return field.type === "checkbox"
    ? h("div", { class: "field check wide" }, control, label)
    : h("div", { class: field.wide ? "field wide" : "field" }, label, control, hint);
}

/** @param {Field} field @param {Control} control */
function read({ type }, control) {
  const text = control.value.trim();
  if (type === "checkbox") return control.matches(":checked");
  if (type === "lines" || type === "list")
    return text
      .split(type === "lines" ? "\n" : ",")
      .map((item) => item.trim())
      .filter(Boolean);
  if (!text) return null;
  if (type === "time") return new Date(text).toISOString();
  return type === "number" ? Number(text) : text;
}
