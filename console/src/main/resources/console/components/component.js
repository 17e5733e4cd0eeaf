const GATEWAY = new URL("../../", import.meta.url);

const STYLE = `
:host { display: block; color: var(--waymark-text, inherit); font: inherit;
  --accent: var(--waymark-accent, light-dark(#0b6b57, #62d3b5));
  --muted: var(--waymark-muted, color-mix(in srgb, currentColor 72%, transparent));
  --border: var(--waymark-border, color-mix(in srgb, currentColor 30%, transparent));
  --surface: var(--waymark-surface, Canvas);
  --radius: var(--waymark-radius, .5rem); }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
input, select, button { font: inherit; color: inherit; background: var(--surface); border: 1px solid var(--border);
  border-radius: var(--radius); padding: .5em .75em; min-width: 0; }
button { cursor: pointer; }
.primary { background: var(--accent); border-color: var(--accent); color: var(--waymark-on-accent, Canvas); font-weight: 600; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
a { color: var(--accent); }
ol, ul { list-style: none; margin: 0; padding: 0; }
p { margin: 0; }
.muted { color: var(--muted); font-size: .875em; }
.unseen { position: absolute; clip-path: inset(50%); width: 1px; height: 1px; overflow: hidden; white-space: nowrap; }
`;

/**
 * What Waymark's elements share: a site to call, texts, a theme, and events.
 * @template {Record<string, string>} Texts
 */
export class Component extends HTMLElement {
  /** @type {Texts} */
  #texts;
  /** @type {Map<string, AbortController>} */
  #requests = new Map();

  /** @param {Texts} texts in English @param {string} style */
  constructor(texts, style) {
    super();
    this.#texts = texts;
    this.root = this.attachShadow({ mode: "open" });
    // Unlike a style element, this needs no exception in the page's content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE + style);
    this.root.adoptedStyleSheets = [sheet];
  }

  /** A text, or its translation in a `text-…` attribute. @param {keyof Texts & string} name @param {Record<string, string>} values */
  text(name, values = {}) {
    const text = this.getAttribute(`text-${name}`) ?? this.#texts[name];
    return text.replace(/\{(\w+)\}/g, (whole, key) => values[key] ?? whole);
  }

  /** In the page's language. @param {number} value @param {Intl.NumberFormatOptions} [options] */
  number(value, options) {
    try {
      return value.toLocaleString(this.closest("[lang]")?.getAttribute("lang") || undefined, options);
    } catch {
      return value.toLocaleString(undefined, options); // The page's tag, such as en_US, is not a valid one.
    }
  }

  /** @param {string} path @param {Record<string, string | number | null | undefined>} parameters */
  url(path, parameters = {}) {
    const url = new URL(`api/v1/${path}`, GATEWAY);
    for (const [name, value] of Object.entries({ ...parameters, site: this.getAttribute("site") })) {
      if (value) url.searchParams.set(name, String(value));
    }
    return url;
  }

  /**
   * Makes the latest request of a kind. An earlier one is cancelled, so no answer can arrive out of order.
   * @param {string} kind @param {URL} url
   * @returns {Promise<any>} null if it failed, and undefined if it was cancelled
   */
  async latest(kind, url) {
    this.cancel(kind);
    const controller = new AbortController();
    this.#requests.set(kind, controller);
    try {
      const response = await fetch(url, { signal: controller.signal, credentials: "omit" });
      const answer = await response.json();
      if (!response.ok) throw new Error(answer.detail);
      return controller.signal.aborted ? undefined : answer;
    } catch (error) {
      if (controller.signal.aborted) return undefined;
      this.emit("error", { error });
      return null;
    }
  }

  /** @param {string} kind */
  cancel(kind) {
    this.#requests.get(kind)?.abort();
  }

  /** Returns false if a listener prevented the default. @param {string} name @param {object} detail */
  emit(name, detail) {
    return this.dispatchEvent(
      new CustomEvent(`waymark-${name}`, { detail, bubbles: true, composed: true, cancelable: true }),
    );
  }

  /** Tells the tracker, if it is on the page. @param {string} name @param {Record<string, unknown>} parameters */
  track(name, parameters) {
    /** @type {Window & {waymark?: Function}} */ (window).waymark?.("event", name, parameters);
  }
}
