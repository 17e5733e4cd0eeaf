import { h } from "../components/dom.js";
import { storedKey } from "./api.js";
import { choice } from "./widgets.js";

/**
 * A view's content, beside the menu of those that the user may see.
 * @param {import("./router.js").Context} context @param {import("./router.js").View[]} views @param {import("../components/dom.js").Child} content
 */
export function frame({ account, site, view, can, href }, views, content) {
  const toggle = h(
    "button",
    {
      type: "button",
      class: "toggle",
      "aria-expanded": "false",
      "aria-controls": "menu",
      onclick() {
        toggle.ariaExpanded = String(toggle.ariaExpanded === "false");
      },
    },
    "Menu",
  );
  const groups = Map.groupBy(
    views.filter((one) => can(one.role)),
    (one) => one.group,
  );
  const sites = choice(
    "Site",
    account.sites.map(({ name }) => [name, name]),
    site.name,
    (name) => {
      location.hash = href(account.me.admin && view ? view.name : "", {}, name);
    },
  );
  return h(
    "div",
    { class: "frame" },
    h(
      "header",
      { class: "side" },
      h(
        "button",
        { type: "button", class: "skip", onclick: () => document.querySelector("h1")?.focus() },
        "Skip to content",
      ),
      h("div", { class: "top" }, brand(), toggle),
      h(
        "nav",
        { id: "menu", "aria-label": "Console" },
        account.sites.length > 0 && sites,
        [...groups].map(([group, members]) =>
          h(
            "div",
            {},
            h("p", { class: "group" }, group),
            h(
              "ul",
              { "aria-label": group },
              members.map((one) =>
                h("li", {}, h("a", { href: href(one.name), "aria-current": one === view && "page" }, one.title)),
              ),
            ),
          ),
        ),
        h("p", { class: "muted small" }, "Signed in as ", h("bdi", {}, account.me.name)),
        h("button", { type: "button", onclick: () => storedKey.forget() }, "Sign out"),
      ),
    ),
    h("main", {}, content),
  );
}

export function brand() {
  return h("span", { class: "brand" }, h("img", { src: "assets/pages/icon.svg", alt: "" }), "Waymark");
}
