import { h } from "../components/dom.js";
import { count } from "../ui/format.js";
import { pagedTable } from "../ui/tables.js";
import { badge, card, heading } from "../ui/widgets.js";
import { business } from "./business.js";

/** @param {import("../ui/router.js").Context} context */
export function businesses(context) {
  const { api, can, href, item } = context;
  if (item) return business(context, item);
  const list = pagedTable(
    api,
    { path: "business" },
    "Businesses",
    [
      [
        "Name",
        (/** @type {import("./business.js").Business} */ one) => [
          h("a", { href: href(`businesses/${one.id}`) }, one.name),
          one.status === "closed" && [" ", badge("Closed")],
        ],
        "long",
      ],
      ["Type", (one) => one.type],
      ["Address", (one) => one.address ?? `${one.latitude}, ${one.longitude}`, "long"],
      ["Hours", (one) => one.openingHours, "long"],
      ["Rating", (one) => one.rating !== undefined && count(one.rating), "number"],
    ],
    "There are no businesses yet.",
  );
  return [
    heading(
      "Businesses",
      can("contributor") && h("a", { class: "button primary", href: href("businesses/new") }, "Add a business"),
    ),
    card(can("viewer") ? "All businesses" : "Your businesses", list),
  ];
}
