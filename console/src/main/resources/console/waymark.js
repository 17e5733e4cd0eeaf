// Waymark's tracker: <script async src="https://waymark.example/waymark.js?id=G-…"></script>
// It counts page views and engagement by itself, and takes gtag()'s config, set, event, consent and get.
(() => {
  /** @typedef {Record<string, unknown>} Params */
  /** @typedef {{name: string, params: Params}} Hit */

  const SESSION_SECONDS = 30 * 60;
  const CLIENT_SECONDS = 400 * 24 * 60 * 60;
  const MAX_BATCH = 25;
  const MAX_HELD = 100;
  const SEARCH_PARAMS = ["q", "s", "search", "query", "keyword"];
  /** @type {Record<string, number>} */
  const MAX_LENGTHS = { page_location: 8192, page_referrer: 8192, page_title: 1000 };
  const NAME = /^\p{L}[\p{L}\p{M}\p{Nd}_]{0,39}$/u;
  /** What steers gtag, and says nothing about an event. */
  const CONTROLS = /^(send_to|send_page_view|event_callback|event_timeout|cookie_.*|client_id|user_id|transport_type)$/;

  const host = /** @type {Window & {dataLayer?: unknown[], gtag?: Function, waymark?: Function}} */ (window);
  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement) || host.waymark) return;
  const source = new URL(script.src);
  let id = source.searchParams.get("id") ?? script.dataset.measurementId ?? script.dataset.id;
  /** @type {Params} */
  const settings = {};
  let consented = true;
  /** Whether the visitor has decided, after which a default counts for nothing. */
  let decided = false;
  /** @type {{url: string, referrer: string} | undefined} */
  let page;
  /** @type {Hit[]} */
  let waiting = [];
  /** @type {Function[]} */
  let callbacks = [];
  let engagedMillis = 0;
  /** @type {number | undefined} */
  let engagedSince;
  /** Stands in for cookies where the browser refuses them. @type {Map<string, {value: string, until: number}>} */
  const remembered = new Map();

  /** @param {string} name @param {string} value @param {number} seconds */
  function setCookie(name, value, seconds) {
    const domain = /\./.test(String(settings.cookie_domain)) ? `; domain=${settings.cookie_domain}` : "";
    const secure = location.protocol === "https:" ? "; secure" : "";
    // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs https, and cannot finish as a page closes.
    document.cookie = `${name}=${value}; max-age=${seconds}; path=/; samesite=lax${domain}${secure}`;
    remembered.set(name, { value, until: Date.now() + seconds * 1000 });
  }

  /** A cookie's value, or a new one. Either way it lasts from now on. @param {string} name @param {number} seconds @param {() => string} create */
  function renew(name, seconds, create) {
    const spare = remembered.get(name);
    const value =
      document.cookie.match(`(?:^|; )${name}=([\\w.]+)`)?.[1] ??
      (spare && spare.until > Date.now() ? spare.value : create());
    setCookie(name, value, seconds);
    return value;
  }

  const nowInSeconds = () => String(Math.floor(Date.now() / 1000));
  const clientId = () =>
    String(
      settings.client_id ??
        renew("_waymark", CLIENT_SECONDS, () => `${crypto.getRandomValues(new Uint32Array(1))}.${nowInSeconds()}`),
    );
  const sessionId = () => renew("_waymark_session", SESSION_SECONDS, nowInSeconds);

  /** Time counts as engaged while the page is in front. @param {boolean} leaving */
  function clock(leaving = false) {
    const now = performance.now();
    engagedMillis += now - (engagedSince ?? now);
    engagedSince = !leaving && document.visibilityState === "visible" && document.hasFocus() ? now : undefined;
  }

  /** @param {string} name @param {Params} given */
  function record(name, given = {}) {
    clock(engagedSince === undefined);
    /** @type {Params} */
    const all = {
      page_location: page?.url ?? location.href,
      page_referrer: page?.referrer ?? document.referrer,
      page_title: document.title,
      language: navigator.language,
      engagement_time_msec: Math.round(engagedMillis),
      ...settings,
      ...given,
    };
    engagedMillis = 0;
    const params = Object.entries(all)
      .filter(([key]) => NAME.test(key) && !CONTROLS.test(key))
      .map(([key, value]) => [key, typeof value === "string" ? value.slice(0, MAX_LENGTHS[key] ?? 500) : value]);
    if ((consented || !decided) && waiting.length < MAX_HELD)
      waiting.push({ name, params: Object.fromEntries(params) });
    if (typeof given.event_callback === "function") callbacks.push(given.event_callback);
    queueMicrotask(flush);
  }

  /** Without consent nothing leaves the page, and events wait in case it is given. */
  function flush() {
    const requests = [];
    while (consented && id && waiting.length > 0) {
      const session = sessionId();
      const events = waiting
        .splice(0, MAX_BATCH)
        .map((hit) => ({ ...hit, params: { session_id: session, ...hit.params } }));
      const body = JSON.stringify({ client_id: clientId(), events });
      const url = new URL(`api/v1/events?measurement_id=${encodeURIComponent(id)}`, source);
      requests.push(fetch(url, { method: "POST", body, keepalive: true, credentials: "omit" }));
    }
    const due = callbacks;
    callbacks = [];
    Promise.allSettled(requests).then(() => {
      for (const callback of due) callback();
    });
  }

  /** @param {boolean} leaving */
  function reportEngagement(leaving) {
    clock(leaving);
    if (page && engagedMillis >= 1000) record("user_engagement");
  }

  /** @param {string} url A fragment is another page only if it is a route, as in #/cart. */
  const addressOf = (url) => url.replace(/#(?!!?\/).*/, "");

  /** @param {boolean} again whether the same address counts */
  function view(again = false) {
    if (page && !again && addressOf(page.url) === addressOf(location.href)) return;
    page = { url: location.href, referrer: page?.url ?? document.referrer };
    if (settings.send_page_view === false) return;
    record("page_view");
    const query = new URLSearchParams(location.search);
    const term = SEARCH_PARAMS.map((name) => query.get(name)).find(Boolean);
    if (term) record("view_search_results", { search_term: term });
  }

  /** A router sets the title just after the address. */
  function navigated() {
    if (page && addressOf(page.url) !== addressOf(location.href)) {
      reportEngagement(false);
      setTimeout(view);
    }
  }

  /**
   * A default leaves the cookies alone, since the visitor's stored choice usually follows it. The tracker knows no
   * regions, so a default that denies anywhere denies everywhere.
   * @param {unknown} kind @param {boolean} granted
   */
  function consent(kind, granted) {
    if (kind !== "update") {
      consented &&= granted || decided;
      return;
    }
    decided = true;
    consented = granted;
    if (granted) {
      queueMicrotask(flush);
    } else {
      waiting = [];
      setCookie("_waymark", "", 0);
      setCookie("_waymark_session", "", 0);
    }
  }

  /** @param {unknown} entry one call of gtag(); whatever else is in the data layer is not for us */
  function run(entry) {
    const [command, first, second, third] = Array.from(/** @type {ArrayLike<any>} */ (entry ?? []));
    if (command === "event") {
      record(String(first), second ?? {});
    } else if (command === "config" && String(first).startsWith("G-")) {
      id ??= first;
      // With an id of its own, the script follows a configuration that was written for Google's.
      Object.assign(settings, second);
      if (!queued) view();
    } else if (command === "set") {
      Object.assign(settings, typeof first === "string" ? { [first]: second } : first);
    } else if (command === "consent" && second?.analytics_storage) {
      consent(first, second.analytics_storage === "granted");
    } else if (command === "get" && typeof third === "function") {
      const read = { client_id: clientId, session_id: sessionId }[String(second)];
      third(read ? (consented ? read() : undefined) : settings[second]);
    }
  }

  host.dataLayer ??= [];
  const layer = host.dataLayer;
  /** The calls so far, until the tracker starts. @type {unknown[] | undefined} */
  let queued = [...layer];
  const take = (/** @type {unknown} */ entry) => (queued ? queued.push(entry) : run(entry));
  const push = layer.push;
  layer.push = (...entries) => {
    entries.forEach(take);
    return push.apply(layer, entries);
  };
  host.waymark = (/** @type {unknown[]} */ ...call) => take(call);
  host.gtag ??= (/** @type {unknown[]} */ ...call) => layer.push(call);

  for (const method of /** @type {const} */ (["pushState", "replaceState"])) {
    const original = history[method];
    history[method] = (...args) => {
      original.apply(history, args);
      navigated();
    };
  }
  addEventListener("popstate", navigated);
  addEventListener("pageshow", (event) => event.persisted && view(true));
  addEventListener("focus", () => clock());
  addEventListener("blur", () => clock(true));
  addEventListener("pagehide", () => reportEngagement(true));
  document.addEventListener("visibilitychange", () => (document.hidden ? reportEngagement(true) : clock()));

  /** The page view comes after the settings and the consent that the page has queued, and before its events. */
  function start() {
    const calls = queued ?? [];
    const isEvent = (/** @type {any} */ entry) => entry?.[0] === "event" || entry?.[0] === "get";
    calls.filter((entry) => !isEvent(entry)).forEach(run);
    queued = undefined;
    clock();
    if (id) view();
    calls.filter(isEvent).forEach(run);
  }

  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", start);
  } else {
    start();
  }
})();
