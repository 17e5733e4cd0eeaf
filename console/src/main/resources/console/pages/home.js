import "../components/search.js";
import "../components/nearby.js";
import { h } from "../components/dom.js";

const address = new URLSearchParams(location.search);
const site = address.get("site") ?? "default";

/** @param {string} section @param {Record<string, string | null>} attributes */
function embed(section, attributes) {
  document.getElementById(section)?.append(h(/** @type {"div"} */ (`waymark-${section}`), { site, ...attributes }));
}

document.getElementById("site")?.replaceChildren(`the site “${site}”`);
document.head.append(
  h("link", {
    rel: "search",
    type: "application/opensearchdescription+xml",
    title: site.slice(0, 16),
    href: `api/v1/opensearch.xml?${new URLSearchParams({ site })}`,
  }),
);
embed("search", { param: "q" });
embed("nearby", { latitude: address.get("lat"), longitude: address.get("lon") });
