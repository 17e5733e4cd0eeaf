import { fill, h } from "../components/dom.js";

/** @typedef {import("../components/dom.js").Child} Child */

/** @typedef {HTMLElement & {refresh: () => Promise<void>}} Loaded */

const TOAST_MILLIS = 5000;

/** A short message that screen readers announce too. */
export const toast = {
  element: h("div", { class: "toast", role: "status" }),
  timer: 0,
  /** @param {string} text */
  show(text) {
    this.element.textContent = text;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => fill(this.element), TOAST_MILLIS);
  },
};

/** @param {Child} title @param {Child[]} controls */
export const heading = (title, ...controls) =>
  h("div", { class: "row spread" }, h("h1", { tabindex: -1 }, title), h("div", { class: "row" }, controls));

/** @param {string} title @param {Child} content @param {Child[]} controls */
export const card = (title, content, ...controls) =>
  h(
    "section",
    { class: "card stack", "aria-label": title },
    h("div", { class: "row spread" }, h("h2", {}, title), h("div", { class: "row" }, controls)),
    content,
  );

/** @param {Child[]} cards */
export const columns = (...cards) => h("div", { class: "columns" }, cards);

/** @param {Child[]} text */
export const note = (...text) => h("p", { class: "muted" }, text);

/** @param {Child} text */
export const empty = (text) => h("p", { class: "state" }, text);

/** @param {string} text @param {"good" | "bad" | "caution" | ""} tone @param {string} [title] */
export const badge = (text, tone = "", title) => h("span", { class: `badge ${tone}`, title }, text);

/** @param {string} label @param {Child} value @param {Child} [remark] @param {import("../components/dom.js").Attributes} [link] */
export const figure = (label, value, remark, link) =>
  h(
    link ? "a" : "div",
    { class: "figure", ...link },
    h("span", { class: "muted small" }, label),
    h("strong", {}, value),
    remark,
  );

/** A link to a page outside the console. @param {string} url @param {string} text */
export const outside = (url, text = url) =>
  h("a", { href: url, target: "_blank", rel: "noreferrer", dir: "auto" }, text);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error @param {() => void} retry */
export const failure = (error, retry) =>
  h(
    "div",
    { class: "row" },
    h("p", { class: "problem", role: "alert" }, messageOf(error)),
    h("button", { type: "button", onclick: retry }, "Try again"),
  );

/** A menu that acts at once. @param {string} label @param {string[][]} options values and their texts @param {string} chosen @param {(value: string) => void} onChange */
export function choice(label, options, chosen, onChange) {
  return h(
    "select",
    {
      id: `choose-${label.replaceAll(" ", "-")}`,
      "aria-label": label,
      onchange: (event) => onChange(event.target.value),
    },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
}

/**
 * A part of a view that has to be fetched, with its loading and error states.
 * @template T
 * @param {() => Promise<T>} fetch @param {(data: T) => Child} render
 * @param {{signal: AbortSignal, millis: number, while?: (data: T) => boolean}} [polling]
 */
export function loaded(fetch, render, polling) {
  const element = h("div", { class: "stack", "aria-busy": "true" }, empty("Loading…"));
  let shown = "";
  let turn = 0;
  async function refresh() {
    const mine = ++turn;
    let again = Boolean(polling);
    try {
      const data = await fetch();
      if (mine !== turn) return;
      again &&= polling?.while?.(data) ?? true;
      // Drawing the same again would only cost the keyboard its place.
      const current = polling ? JSON.stringify(data) : `${mine}`;
      if (current !== shown) keepingFocus(element, () => fill(element, render(data)));
      shown = current;
    } catch (error) {
      if (mine !== turn) return;
      shown = "";
      fill(element, failure(error, refresh));
    }
    element.ariaBusy = "false";
    if (again) setTimeout(() => mine === turn && !polling?.signal.aborted && refresh(), polling?.millis);
  }
  refresh();
  return Object.assign(element, { refresh });
}

/** If the focus was in an element, puts it on the control in the same place afterwards. @param {HTMLElement} element @param {() => void} change */
function keepingFocus(element, change) {
  const controls = () => [...element.querySelectorAll("a, button, input, select, textarea, [tabindex]")];
  const place = document.activeElement ? controls().indexOf(document.activeElement) : -1;
  change();
  const now = place < 0 ? undefined : (controls()[place] ?? controls().at(-1) ?? document.querySelector("h1"));
  if (now instanceof HTMLElement) now.focus({ preventScroll: true });
}

/** Runs a control's work, but not twice at once. It stays focusable, as a disabled one would not. @param {HTMLElement} control @param {() => unknown} work */
export async function busy(control, work) {
  if (control.ariaDisabled === "true") return;
  control.ariaDisabled = "true";
  try {
    await work();
  } finally {
    control.ariaDisabled = null;
  }
}

/**
 * A button that does something, and says so if that fails.
 * @param {string} text @param {() => unknown} work
 * @param {{of?: string, confirm?: string, primary?: boolean}} options what it acts on, for screen readers; what to ask first
 */
export function action(text, work, { of, confirm, primary } = {}) {
  const run = async () => {
    if (confirm && !(await confirmed(confirm, text))) return;
    await busy(button, work).catch((error) => toast.show(messageOf(error)));
  };
  const button = h(
    "button",
    {
      type: "button",
      class: confirm ? "danger" : primary && "primary",
      "aria-label": of && `${text} ${of}`,
      onclick: run,
    },
    text,
  );
  return button;
}

/** @param {string} question @param {string} verb @returns {Promise<boolean>} */
function confirmed(question, verb) {
  return new Promise((resolve) => {
    const onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
    const dialog = h(
      "dialog",
      { class: "card", "aria-labelledby": "question", onclose },
      h(
        "form",
        { method: "dialog", class: "stack" },
        h("p", { id: "question" }, question),
        h(
          "div",
          { class: "row" },
          h("button", { autofocus: true }, "Keep it"),
          h("button", { value: "yes", class: "danger" }, verb),
        ),
      ),
    );
    document.body.appendChild(dialog).showModal();
  });
}

/** Text to take elsewhere. @param {string} text @param {string} name */
export function copyable(text, name) {
  const block = h("pre", {}, text);
  const copy = async () => {
    getSelection()?.selectAllChildren(block);
    // Only pages on https or loopback have a clipboard.
    await navigator.clipboard?.writeText(text);
    toast.show(navigator.clipboard ? "Copied." : "Selected. Copy it with your keyboard.");
  };
  return [block, h("div", {}, action("Copy", copy, { of: name }))];
}

/** Has the browser save a file. @param {string} name @param {Blob} content */
export function save(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
