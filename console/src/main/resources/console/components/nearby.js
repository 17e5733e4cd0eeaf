import { Component } from "./component.js";
import { fill, h } from "./dom.js";
import { PlaceMap } from "./map.js";

/** @typedef {import("./map.js").Point} Point */
/**
 * @typedef {Point & {id: number, name: string, distanceMeters: number, type?: string, address?: string, website?: string,
 *   rating?: number, ratingCount?: number, openingHours?: string, images: {thumbnailUrl: string}[]}} Place
 */

const PAGE_SIZE = 10;
const RADII = [0.5, 1, 3, 5, 10, 25, 50];
const POSITION = /^\s*(-?\d+(?:\.\d+)?)[\s,;]+(-?\d+(?:\.\d+)?)\s*$/;

const TEXTS = {
  position: "Latitude, longitude",
  locate: "Use my position",
  radius: "Within",
  type: "Type",
  "open-now": "Open now",
  sort: "Sort by",
  best: "Best match",
  distance: "Distance",
  rating: "Rating",
  map: "Map. Click, or press Enter, to search there",
  "zoom-in": "Zoom in",
  "zoom-out": "Zoom out",
  start: "Use your position, or enter one, to see what is near.",
  "bad-position": "Enter a position like 52.52, 13.405.",
  "no-position": "Your position is not available.",
  searching: "Searching…",
  one: "1 place",
  many: "{count} places",
  none: "Nothing was found here. Try a larger radius.",
  rated: "★ {rating}",
  website: "Website",
  more: "More places",
  error: "Nearby search is not available just now. Please try again.",
};

const STYLE = `
:host { container-type: inline-size; }
.controls { display: flex; flex-wrap: wrap; gap: .75em; align-items: end; }
label { display: grid; gap: .2em; flex: 1 1 8.75em; }
label.wide { flex-basis: 11em; }
label.check { display: flex; flex: none; align-items: center; gap: .4em; padding-block: .5em; }
.controls :is(input:not([type]), select, button) { height: 2.6em; }
input:not([type]) { width: 100%; }
[type=checkbox] { accent-color: var(--accent); width: 1.2em; height: 1.2em; margin: 0; }
[role=status] { margin-block: .75em; }
.both { display: grid; gap: 1em; align-items: start; }
.map { height: var(--waymark-map-height, 22rem); }
@container (width > 40rem) {
  .both:has(li) { grid-template-columns: 3fr 2fr; }
  .map { position: sticky; top: 1em; }
}
li { display: flex; gap: .75em; padding-block: .6em; border-bottom: 1px solid var(--border); overflow-wrap: anywhere; }
li > div { flex: 1; }
li button { border: 0; padding: 0; background: none; font-weight: 600; text-align: start; border-radius: 0; }
.number { flex: none; display: grid; place-content: center; width: 1.6rem; height: 1.6rem; border-radius: 50%; font-size: .75rem; }
img { width: 4em; height: 4em; object-fit: cover; border-radius: var(--radius); }
.more { margin-top: .75em; }
`;

/**
 * `<waymark-nearby site="shop" latitude="52.52" longitude="13.405">`: the places near a point, as a list and a map.
 * @extends {Component<typeof TEXTS>}
 */
class WaymarkNearby extends Component {
  #position = h("input", { dir: "ltr", autocomplete: "off", onchange: () => this.#enter() });
  #radius = h("select", { onchange: () => this.#fetch(0) });
  #type = h("input", { dir: "auto", onchange: () => this.#fetch(0) });
  #sort = h("select", { onchange: () => this.#fetch(0) });
  #openNow = h("input", { type: "checkbox", onchange: () => this.#fetch(0) });
  #status = h("p", { role: "status", class: "muted", part: "status" });
  #list = h("ol", { part: "results" });
  #more = h("button", { type: "button", class: "more", hidden: true, onclick: () => this.#fetch(this.#places.length) });
  /** @type {Promise<PlaceMap> | undefined} */
  #map;
  /** @type {Point | undefined} */
  #centre;
  /** @type {Place[]} */
  #places = [];

  constructor() {
    super(TEXTS, STYLE);
  }

  connectedCallback() {
    if (this.#map) return;
    const radius = Number(this.getAttribute("radius")) || 5;
    const radii = [...new Set([...RADII, radius])].sort((one, other) => one - other);
    fill(
      this.#radius,
      radii.map((value) => h("option", { value, selected: value === radius }, this.#distance(1000 * value))),
    );
    fill(
      this.#sort,
      /** @type {const} */ (["best", "distance", "rating"]).map((value) =>
        h("option", { value, selected: value === this.getAttribute("sort") }, this.text(value)),
      ),
    );
    this.#type.value = this.getAttribute("type") ?? "";
    this.#openNow.checked = this.hasAttribute("open-now");
    this.#more.textContent = this.text("more");
    this.#status.textContent = this.text("start");
    /** @param {keyof typeof TEXTS} name @param {HTMLElement} control */
    const labelled = (name, control) =>
      h(
        "label",
        { class: control === this.#position && "wide" },
        h("span", { class: "muted" }, this.text(name)),
        control,
      );
    const map = h("div", { class: "map", part: "map" });
    this.root.append(
      h(
        "div",
        { class: "controls", part: "controls" },
        h(
          "button",
          { type: "button", class: "primary", part: "button", onclick: () => this.#locate() },
          this.text("locate"),
        ),
        labelled("position", this.#position),
        labelled("radius", this.#radius),
        labelled("type", this.#type),
        labelled("sort", this.#sort),
        h("label", { class: "check" }, this.#openNow, this.text("open-now")),
      ),
      this.#status,
      h("div", { class: "both" }, map, h("div", {}, this.#list, this.#more)),
    );
    this.#map = PlaceMap.in(
      map,
      { label: this.text("map"), zoomIn: this.text("zoom-in"), zoomOut: this.text("zoom-out") },
      (point) => this.moveTo(point),
    );
    if (this.getAttribute("latitude")) {
      this.#position.value = `${this.getAttribute("latitude")}, ${this.getAttribute("longitude")}`;
      this.#enter();
    }
  }

  /** Searches around a point. @param {Point} point */
  moveTo({ latitude, longitude }) {
    this.#centre = { latitude, longitude };
    this.#position.value = `${latitude}, ${longitude}`;
    this.#fetch(0);
  }

  #enter() {
    const [latitude, longitude] = POSITION.exec(this.#position.value)?.slice(1).map(Number) ?? [];
    if (Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180) this.moveTo({ latitude, longitude });
    else this.#status.textContent = this.text("bad-position");
  }

  #locate() {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) =>
        this.moveTo({ latitude: Number(coords.latitude.toFixed(5)), longitude: Number(coords.longitude.toFixed(5)) }),
      () => {
        this.#status.textContent = this.text("no-position");
      },
      { timeout: 15_000 },
    );
  }

  /** @param {number} offset */
  async #fetch(offset) {
    const centre = this.#centre;
    if (!centre) return;
    const radius = Number(this.#radius.value);
    const filters = {
      radius,
      sort: this.#sort.value,
      type: this.#type.value.trim(),
      openAt: this.#openNow.checked ? "now" : "",
    };
    this.#status.textContent = this.text("searching");
    if (offset === 0) this.#more.hidden = true;
    const point = { latitude: centre.latitude.toFixed(6), longitude: centre.longitude.toFixed(6) };
    const answer = await this.latest(
      "search",
      this.url("business/search", { ...point, ...filters, status: "open", offset, size: PAGE_SIZE }),
    );
    if (answer === undefined) return;
    this.#places = [...this.#places.slice(0, offset), ...(answer?.businesses ?? [])];
    const kind = !answer ? "error" : answer.total === 0 ? "none" : answer.total === 1 ? "one" : "many";
    this.#status.textContent = this.text(kind, { count: this.number(answer?.total ?? 0) });
    fill(
      this.#list,
      this.#places.map((place, index) => this.#present(place, index)),
    );
    this.#more.hidden = answer ? this.#places.length >= answer.total : offset === 0;
    if (offset > 0) this.#nameAt(offset)?.focus();
    if (answer) this.emit("results", { ...centre, ...filters, offset, ...answer });
    // The visitor's position is not for analytics.
    if (answer && offset === 0) this.track("nearby_search", { radius, place_type: filters.type });
    (await this.#map)?.showAround(centre, 1000 * radius, this.#places, (index) => this.#choose(index));
  }

  /** @param {number} index */
  #nameAt(index) {
    return this.#list.children[index]?.querySelector("button");
  }

  /** @param {number} index */
  async #choose(index) {
    const business = this.#places[index];
    this.#nameAt(index)?.focus();
    this.track("select_content", { content_type: "business", content_id: String(business.id) });
    if (this.emit("select", { business })) (await this.#map)?.centreOn(business);
  }

  /** @param {Place} place @param {number} index */
  #present(place, index) {
    const rating =
      place.rating !== undefined &&
      this.text("rated", { rating: this.number(place.rating) }) +
        (place.ratingCount ? ` (${this.number(place.ratingCount)})` : "");
    const facts = [this.#distance(place.distanceMeters), place.type, rating].filter(Boolean);
    return h(
      "li",
      { part: "result" },
      h("span", { class: "number primary", "aria-hidden": "true" }, index + 1),
      h(
        "div",
        {},
        h("button", { type: "button", dir: "auto", onclick: () => this.#choose(index) }, place.name),
        h(
          "p",
          { class: "muted" },
          facts.map((fact, order) => [order > 0 && " · ", h("bdi", {}, fact)]),
        ),
        [place.address, place.openingHours].map((line) => line && h("p", { class: "muted", dir: "auto" }, line)),
        place.website && h("a", { href: place.website, rel: "nofollow ugc" }, this.text("website")),
      ),
      place.images[0] && h("img", { src: place.images[0].thumbnailUrl, alt: "", loading: "lazy" }),
    );
  }

  /** @param {number} meters */
  #distance(meters) {
    const isNear = meters < 1000;
    return this.number(isNear ? meters : meters / 1000, {
      style: "unit",
      unit: isNear ? "meter" : "kilometer",
      maximumFractionDigits: isNear ? 0 : 1,
    });
  }
}

customElements.define("waymark-nearby", WaymarkNearby);
