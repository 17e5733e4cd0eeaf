import { h } from "../components/dom.js";
import { form, stated } from "../ui/forms.js";
import { table } from "../ui/tables.js";
import { action, card, copyable, heading, loaded, note, toast } from "../ui/widgets.js";

/** @typedef {import("../ui/router.js").Context} Context */

/** @param {Partial<import("../ui/router.js").Site>} site @returns {import("../ui/forms.js").Field[]} */
function basics({ timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone, currency = "USD" }) {
  const zones = [...new Set(["UTC", timeZone, ...Intl.supportedValuesOf("timeZone")])];
  return [
    {
      name: "timeZone",
      label: "Time zone",
      options: zones.map((zone) => [zone, zone]),
      value: timeZone,
      hint: "It is fixed once there are visits",
    },
    { name: "currency", label: "Currency", value: currency, required: true },
  ];
}

/** @param {Context} context */
export function sites({ account, api, href, reload }) {
  const create = async (/** @type {Record<string, any>} */ values) => {
    const site = await api.send("POST", "sites", stated(values));
    history.pushState(null, "", href("start", {}, site.name));
    reload();
  };
  return [
    heading("Sites"),
    card(
      "New site",
      form(
        [
          { name: "name", label: "Name", required: true, hint: "Letters, digits and hyphens, like shop" },
          ...basics({}),
        ],
        "Create site",
        create,
      ),
    ),
    card(
      "All sites",
      table(
        "Sites",
        [
          ["Name", (site) => h("a", { href: href("", {}, site.name) }, site.name), "long"],
          ["Origins", (site) => site.origins.join(", ") || "Any", "long"],
          ["Time zone", (site) => site.timeZone],
          ["Currency", (site) => site.currency],
        ],
        account.sites,
        "",
      ),
    ),
  ];
}

/** @param {Context} context */
export function settings(context) {
  return [
    heading("Settings"),
    loaded(
      () => context.api.get(`sites/${context.site.name}`),
      (site) => cardsOf({ ...context, site }),
    ),
  ];
}

/** @param {Context} context */
function cardsOf({ api, site, reload }) {
  const path = `sites/${site.name}`;
  const change = async (/** @type {Record<string, any>} */ values) => {
    const rates = values.currencyRates
      .map((/** @type {string} */ line) => line.split(/[\s=:]+/))
      .map((/** @type {string[]} */ [code, rate]) => [code, Number(rate)]);
    const stored = new Map(Object.entries(site));
    // Only what was changed here is sent, so that nobody else's change is undone.
    const changes = Object.entries({ ...values, currencyRates: Object.fromEntries(rates) }).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(stored.get(name) ?? null),
    );
    await api.send("PATCH", path, Object.fromEntries(changes));
    toast.show("The settings are saved.");
    reload();
  };
  const replaceSecret = async () => {
    await api.send("POST", `${path}/secret`);
    reload();
  };
  const remove = async () => {
    await api.delete(path);
    history.pushState(null, "", "#/default/sites");
    reload();
  };
  return [
    card(
      "General",
      form(
        [
          ...basics(site),
          {
            name: "retentionDays",
            label: "Days to keep events",
            type: "number",
            value: site.retentionDays,
            hint: "For ever, unless set",
          },
          {
            name: "origins",
            label: "Origins",
            type: "lines",
            value: site.origins,
            hint: "Whose pages may use the site, like https://shop.example. Anyone's, if none is listed",
          },
          {
            name: "shortDomains",
            label: "Short domains",
            type: "lines",
            value: site.shortDomains,
            hint: "For links, like go.shop.example",
          },
          {
            name: "currencyRates",
            label: "Currency rates",
            type: "lines",
            value: Object.entries(site.currencyRates).map((rate) => rate.join(" ")),
            hint: "What one unit is worth, like EUR 1.08",
          },
          {
            name: "keyEvents",
            label: "Key events",
            type: "list",
            value: site.keyEvents,
            hint: "With commas between them",
          },
          {
            name: "searchUrl",
            label: "Page of search results",
            value: site.searchUrl,
            hint: "For address bars, with {searchTerms} in it",
          },
        ],
        "Save",
        change,
      ),
    ),
    card(
      "For servers",
      [
        note("For the Measurement Protocol and the Data API."),
        h(
          "details",
          {},
          h("summary", {}, "Show the ids and the secret"),
          h(
            "div",
            { class: "stack" },
            copyable(
              `property_id=${site.propertyId}\nmeasurement_id=${site.measurementId}\napi_secret=${site.apiSecret}`,
              "the ids and the secret",
            ),
          ),
        ),
      ],
      action("Replace secret", replaceSecret, {
        confirm: "Replace the secret? Servers that use the old one will be refused.",
      }),
    ),
    site.name !== "default" &&
      card(
        "Delete this site",
        note("Its pages, suggestions, businesses, links and analytics are erased for good."),
        action("Delete site", remove, {
          confirm: `Erase the site “${site.name}” and all its data? This cannot be undone.`,
        }),
      ),
  ];
}
