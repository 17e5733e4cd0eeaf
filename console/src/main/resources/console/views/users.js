import { fill, h } from "../components/dom.js";
import { time } from "../ui/format.js";
import { form } from "../ui/forms.js";
import { pagedTable } from "../ui/tables.js";
import { action, badge, card, heading, loaded, toast } from "../ui/widgets.js";
import { keysOf } from "./keys.js";

/** @typedef {import("../ui/router.js").Context} Context */
/** @typedef {{id: number, name: string, email: string, admin: boolean, createdAt: string}} User */

/** @param {Partial<User>} user @returns {import("../ui/forms.js").Field[]} */
const fieldsOf = (user) => [
  { name: "name", label: "Name", value: user.name, required: true },
  { name: "email", label: "Email", value: user.email, required: true },
  { name: "admin", label: "Admin, with every role on every site", type: "checkbox", value: user.admin },
];

/** @param {Context} context */
export function users(context) {
  const { api, href, item } = context;
  if (item) return oneUser(context, encodeURIComponent(item));
  const add = async (/** @type {Record<string, any>} */ values) => {
    location.hash = href(`users/${(await api.send("POST", "users", values)).id}`);
  };
  const list = pagedTable(
    api,
    { path: "users" },
    "Users",
    [
      [
        "Name",
        (/** @type {User} */ user) => [
          h("a", { href: href(`users/${user.id}`) }, user.name),
          user.admin && [" ", badge("Admin")],
        ],
        "long",
      ],
      ["Email", (user) => user.email, "long"],
      ["Added", (user) => time(user.createdAt)],
    ],
    "There are no users yet.",
  );
  return [heading("Users"), card("New user", form(fieldsOf({}), "Add user", add)), card("All users", list)];
}

/** @param {Context} context @param {string} id */
function oneUser({ api, href }, id) {
  const title = h("bdi", {}, "User");
  const change = async (/** @type {Record<string, any>} */ values) => {
    fill(title, (await api.send("PATCH", `users/${id}`, values)).name);
    toast.show("It is saved.");
  };
  const remove = async () => {
    await api.delete(`users/${id}`);
    location.hash = href("users");
  };
  const details = loaded(
    () => api.get(`users/${id}`),
    (/** @type {User} */ user) => {
      fill(title, user.name);
      return form(fieldsOf(user), "Save", change);
    },
  );
  return [
    heading(
      title,
      h("a", { href: href("users") }, "All users"),
      action("Delete", remove, { confirm: "Delete this user, with their keys and roles?" }),
    ),
    card("Details", details),
    keysOf(api, id),
  ];
}
