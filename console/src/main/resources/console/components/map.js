import * as L from "../vendor/leaflet.js";
import * as tiles from "../vendor/tiles.js";
import { h } from "./dom.js";

/** @typedef {{latitude: number, longitude: number}} Point */

const STYLE = `
.leaflet-container { height: 100%; font: inherit; border: 1px solid var(--border); border-radius: var(--radius); isolation: isolate;
  background: radial-gradient(var(--border) .5px, transparent 1px) 0 0 / 1rem 1rem, var(--surface); cursor: crosshair; }
.leaflet-container .leaflet-bar a, .leaflet-container .leaflet-control-scale-line, .leaflet-container .leaflet-control-attribution {
  background: var(--surface); color: inherit; text-shadow: none; }
.ring { stroke: var(--accent); fill: var(--accent); }
.marker { display: grid; place-content: center; border-radius: 50%; border: 2px solid var(--surface); box-sizing: border-box;
  background: var(--accent); color: var(--waymark-on-accent, Canvas); font-size: .75rem; font-weight: 700; }
.marker.centre { background: CanvasText; }
`;

/** A map in an element of its own. Without tiles it shows places by their distance and direction alone. */
export class PlaceMap {
  #map;
  #layer = L.layerGroup();

  /**
   * @param {HTMLElement} host in a page, with a height; it gets a shadow root
   * @param {{label: string, zoomIn: string, zoomOut: string}} texts
   * @param {(point: Point) => void} onPick told of a click, or of Enter on the map's centre
   */
  static async in(host, texts, onPick) {
    const root = host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${await (await fetch(new URL("../vendor/leaflet.css", import.meta.url))).text()}${STYLE}`);
    root.adoptedStyleSheets = [sheet];
    return new PlaceMap(
      root.appendChild(h("div", { role: "group", "aria-label": texts.label, dir: "ltr" })),
      texts,
      onPick,
    );
  }

  /** @param {HTMLElement} element @param {{zoomIn: string, zoomOut: string}} texts @param {(point: Point) => void} onPick */
  constructor(element, texts, onPick) {
    const map = L.map(element, {
      zoomControl: false,
      attributionControl: false,
      scrollWheelZoom: false,
      zoomSnap: 0.25,
      maxZoom: 19,
      zoomAnimation: false,
    }).setView([20, 0], 1);
    this.#map = map;
    map.addLayer(this.#layer);
    L.control.zoom({ zoomInTitle: texts.zoomIn, zoomOutTitle: texts.zoomOut }).addTo(map);
    L.control.scale({ imperial: false }).addTo(map);
    if (tiles.url) {
      L.tileLayer(tiles.url, { maxZoom: 19 }).addTo(map);
      // Leaflet takes an attribution as markup.
      L.control
        .attribution({ prefix: false })
        .addAttribution(h("span", {}, tiles.attribution).outerHTML)
        .addTo(map);
    }
    const pick = (/** @type {L.LatLng} */ at) =>
      onPick({ latitude: Number(at.lat.toFixed(6)), longitude: Number(at.wrap().lng.toFixed(6)) });
    map.on("click", (event) => pick(event.latlng));
    element.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && event.target === element && pick(map.getCenter()),
    );
    new ResizeObserver(() => (element.isConnected ? map.invalidateSize() : undefined)).observe(element);
  }

  /** @param {Point} point */
  centreOn(point) {
    this.#map.panTo(beside(this.#map.getCenter(), point));
  }

  /** Shows a point alone. The view moves only if it is out of sight. @param {Point} point */
  showPoint(point) {
    const at = L.latLng(point.latitude, point.longitude);
    this.#layer.clearLayers().addLayer(centreAt(at));
    if (this.#map.getZoom() <= 1 || !this.#map.getBounds().contains(at)) this.#map.setView(at, 15, { animate: false });
  }

  /**
   * Shows numbered places around a centre.
   * @template {Point & {name: string}} Place
   * @param {Point} centre @param {number} meters @param {Place[]} places @param {(index: number) => void} onChoose
   */
  showAround(centre, meters, places, onChoose) {
    const at = L.latLng(centre.latitude, centre.longitude);
    const spots = places.map((place) => beside(at, place));
    this.#layer.clearLayers().addLayer(centreAt(at));
    this.#layer.addLayer(
      L.circle(at, { radius: meters, className: "ring", weight: 1, fillOpacity: 0.06, interactive: false }),
    );
    for (const [index, spot] of spots.entries()) {
      const icon = L.divIcon({
        className: "marker",
        iconSize: [26, 26],
        html: h("span", { "aria-hidden": "true" }, index + 1),
      });
      // The list beside the map has the same places for the keyboard.
      this.#layer.addLayer(
        L.marker(spot, { icon, title: places[index].name, keyboard: false, riseOnHover: true }).on("click", () =>
          onChoose(index),
        ),
      );
    }
    const reach = spots.length > 0 ? Math.max(100, ...spots.map((spot) => at.distanceTo(spot))) : meters;
    this.#map.invalidateSize().fitBounds(at.toBounds(2 * reach), { padding: [18, 18], animate: false });
  }
}

/** Across the date line, a point belongs on the same side of the map. @param {L.LatLng} at @param {Point} point */
function beside(at, { latitude, longitude }) {
  return L.latLng(latitude, longitude + 360 * Math.round((at.lng - longitude) / 360));
}

/** @param {L.LatLng} at */
function centreAt(at) {
  return L.marker(at, {
    icon: L.divIcon({ className: "marker centre", iconSize: [16, 16] }),
    interactive: false,
    keyboard: false,
  });
}
