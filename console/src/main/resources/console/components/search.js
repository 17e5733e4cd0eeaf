import { Component } from "./component.js";
import { fill, h } from "./dom.js";

/** @typedef {{url: string, title: string, snippet: string, highlights: [number, number][], pinned?: boolean}} Result */

const PAGE_SIZE = 10;
const MAX_RESULTS = 10_000;

const TEXTS = {
  label: "Search this site",
  button: "Search",
  suggestions: "Suggestions",
  trending: "Trending",
  searching: "Searching…",
  one: "1 result",
  many: "{count} results",
  "at-least": "At least {count} results",
  none: "Nothing was found for “{query}”.",
  "did-you-mean": "Did you mean",
  pinned: "Recommended",
  more: "More results",
  error: "Search is not available just now. Please try again.",
};

const STYLE = `
.box { display: flex; gap: .5em; }
.field { position: relative; flex: 1; min-width: 0; }
input { width: 100%; }
.popup { position: absolute; z-index: 1000; inset-inline: 0; margin-top: .25em; padding: .25em; background: var(--surface);
  border: 1px solid var(--border); border-radius: var(--radius); box-shadow: 0 .5em 1.5em #0002; }
.popup p, [role=option] { padding: .4em .6em; border-radius: calc(var(--radius) / 2); overflow-wrap: anywhere; }
[role=option] { cursor: pointer; }
[role=option]:hover, [aria-selected=true] { background: color-mix(in srgb, var(--accent) 14%, transparent); }
[aria-selected=true] { outline: 1px solid var(--accent); }
[role=status]:not(:empty), .correction, ol li, .more { margin-top: 1em; }
.correction button { border: 0; padding: 0; background: none; color: var(--accent); font-weight: 600; text-decoration: underline; }
ol li { overflow-wrap: anywhere; }
ol a { font-size: 1.1em; font-weight: 600; text-decoration: none; }
ol a:hover { text-decoration: underline; }
.pin { margin-inline-start: .6em; padding: .1em .5em; border: 1px solid var(--border); border-radius: 1em; font-size: .75em; white-space: nowrap; }
mark { background: var(--waymark-highlight, none); color: inherit; font-weight: 700; }
`;

/**
 * `<waymark-search site="shop">`: a combobox with suggestions, and the results below it.
 * @extends {Component<typeof TEXTS>}
 */
class WaymarkSearch extends Component {
  /** @type {HTMLInputElement} */
  #input = h("input", {
    type: "text",
    role: "combobox",
    part: "input",
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "search",
    "aria-autocomplete": "list",
    "aria-controls": "options",
    "aria-expanded": "false",
    oninput: () => this.#suggest(),
    onfocus: () => this.#input.value || this.#suggest(),
    onblur: () => this.#close(),
    onkeydown: (event) => this.#press(event),
  });
  #heading = h("p", { class: "muted", "aria-hidden": "true" });
  #options = h("ul", { id: "options", role: "listbox" });
  // Pressing on it must not take the focus from the input, which would close it before the click.
  #popup = h(
    "div",
    { class: "popup", part: "suggestions", hidden: true, onmousedown: (event) => event.preventDefault() },
    this.#heading,
    this.#options,
  );
  #status = h("p", { role: "status", class: "muted", part: "status" });
  #correction = h("p", { class: "correction", hidden: true });
  #results = h("ol", { part: "results" });
  #more = h("button", {
    type: "button",
    class: "more",
    hidden: true,
    onclick: () => this.#fetch(this.#results.children.length),
  });
  #active = -1;
  #query = "";

  constructor() {
    super(TEXTS, STYLE);
  }

  connectedCallback() {
    if (this.root.hasChildNodes()) return;
    this.#input.ariaLabel = this.#input.placeholder = this.text("label");
    this.#more.textContent = this.text("more");
    const button = h(
      "button",
      { type: "button", class: "primary", part: "button", onclick: () => this.search(this.#input.value) },
      this.text("button"),
    );
    this.root.append(
      h("div", { class: "box", role: "search" }, h("div", { class: "field" }, this.#input, this.#popup), button),
      this.#status,
      this.#correction,
      this.#results,
      this.#more,
    );
    const parameter = this.getAttribute("param");
    const query = (parameter && new URLSearchParams(location.search).get(parameter)?.trim()) || "";
    if (!query) return;
    this.#input.value = query;
    // A search from the address bar is counted nowhere else. Reloading or going back is none.
    if (
      /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]?.type === "navigate"
    )
      this.#count(query);
    this.#show(query);
  }

  /** A count that is lost is nothing to trouble the visitor with. @param {string} q */
  #count(q) {
    fetch(this.url("searches"), {
      method: "POST",
      body: JSON.stringify({ q }),
      keepalive: true,
      credentials: "omit",
    }).catch(() => {});
  }

  /** Searches as if the visitor had, and counts it. @param {string} text */
  search(text) {
    const query = text.trim();
    this.#input.value = text;
    this.#close();
    if (!query) return;
    this.#count(query);
    this.track("search", { search_term: query });
    if (!this.emit("search", { query })) return;
    const parameter = this.getAttribute("param");
    if (parameter) {
      const address = new URL(location.href);
      address.searchParams.set(parameter, query);
      history.replaceState(history.state, "", address);
    }
    this.#show(query);
  }

  /** @param {string} query */
  #show(query) {
    this.#query = query;
    this.#status.textContent = this.text("searching");
    this.#more.hidden = true;
    this.#fetch(0);
  }

  async #suggest() {
    const typed = this.#input.value.trimStart();
    this.#activate(-1);
    const answer = await this.latest("suggest", typed ? this.url("suggest", { q: typed }) : this.url("trending"));
    if (answer === undefined) return;
    /** @type {{query: string}[]} */
    const suggestions = answer?.suggestions ?? [];
    this.#options.ariaLabel = this.#heading.textContent = this.text(typed ? "suggestions" : "trending");
    this.#heading.hidden = Boolean(typed);
    fill(
      this.#options,
      suggestions.map(({ query }, index) =>
        h("li", { id: `option-${index}`, role: "option", dir: "auto", onclick: () => this.search(query) }, query),
      ),
    );
    this.#activate(-1);
    this.#open(suggestions.length > 0);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // Safari ends a composition before the key that confirms it, and marks that key with this code.
    if (event.isComposing || event.keyCode === 229) return;
    const count = this.#popup.hidden ? 0 : this.#options.children.length;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const step = event.key === "ArrowDown" ? 1 : -1;
      if (count === 0) this.#suggest();
      else this.#activate(((this.#active + 1 + step + count + 1) % (count + 1)) - 1);
    } else if (event.key === "Enter") {
      this.search(this.#options.children[this.#active]?.textContent ?? this.#input.value);
    } else if (event.key === "Escape" && count > 0) {
      this.#close();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {number} index -1 for the input itself */
  #activate(index) {
    this.#active = index;
    for (const [place, option] of [...this.#options.children].entries()) option.ariaSelected = String(place === index);
    if (index < 0) this.#input.removeAttribute("aria-activedescendant");
    else this.#input.setAttribute("aria-activedescendant", `option-${index}`);
  }

  /** @param {boolean} open */
  #open(open) {
    this.#popup.hidden = !open;
    this.#input.ariaExpanded = String(open);
  }

  #close() {
    this.cancel("suggest");
    this.#activate(-1);
    this.#open(false);
  }

  /** @param {number} offset */
  async #fetch(offset) {
    const query = this.#query;
    const answer = await this.latest(
      "search",
      this.url("search", { q: query, lang: this.getAttribute("language"), offset, size: PAGE_SIZE }),
    );
    if (answer === undefined) return;
    if (offset === 0) fill(this.#results);
    const corrected = answer?.didYouMean;
    this.#correction.hidden = !corrected;
    fill(
      this.#correction,
      corrected && [
        this.text("did-you-mean"),
        " ",
        h(
          "button",
          {
            type: "button",
            dir: "auto",
            onclick: () => {
              this.search(corrected);
              this.#input.focus();
            },
          },
          corrected,
        ),
      ],
    );
    if (!answer) {
      this.#status.textContent = this.text("error");
      return;
    }
    const kind = answer.total === 0 ? "none" : answer.total === 1 ? "one" : answer.totalIsExact ? "many" : "at-least";
    // The marks keep a query that runs the other way from reordering the sentence.
    this.#status.textContent = this.text(kind, { count: this.number(answer.total), query: `\u2068${query}\u2069` });
    this.#results.append(...answer.results.map((/** @type {Result} */ result) => this.#present(result)));
    if (offset > 0) this.#results.children[offset]?.querySelector("a")?.focus();
    const shown = this.#results.children.length;
    this.#more.hidden =
      answer.results.length < PAGE_SIZE || shown >= MAX_RESULTS || (answer.totalIsExact && shown >= answer.total);
    this.emit("results", { query, offset, ...answer });
  }

  /** @param {Result} result */
  #present(result) {
    const { url, title, snippet, highlights } = result;
    const choose = (/** @type {Event} */ event) => {
      this.track("select_content", { content_type: "search_result", content_id: url });
      if (!this.emit("select", { query: this.#query, result })) event.preventDefault();
    };
    const marked = highlights.map(([start, end], index) => [
      snippet.slice(highlights[index - 1]?.[1] ?? 0, start),
      h("mark", {}, snippet.slice(start, end)),
    ]);
    return h(
      "li",
      { part: "result" },
      h(
        "div",
        { dir: "auto" },
        h("a", { href: url, onclick: choose }, title || url),
        result.pinned && h("span", { class: "pin" }, this.text("pinned")),
      ),
      h("p", { class: "muted" }, h("bdi", {}, url.replace(/^https?:\/\//, ""))),
      h("p", { dir: "auto" }, marked, snippet.slice(highlights.at(-1)?.[1] ?? 0)),
    );
  }
}

customElements.define("waymark-search", WaymarkSearch);
