import { h } from "../components/dom.js";
import { form } from "../ui/forms.js";
import { pagedTable } from "../ui/tables.js";
import { action, card, heading, loaded, note } from "../ui/widgets.js";

const ROLES = [
  ["viewer", "Viewer: reads everything"],
  ["contributor", "Contributor: their own businesses and links"],
  ["editor", "Editor: changes everything"],
];

/** @param {import("../ui/router.js").Context} context */
export function members({ api, href, site }) {
  const path = `sites/${site.name}/members`;
  const grant = async (/** @type {Record<string, any>} */ { user, role }) => {
    await api.send("PUT", `${path}/${user}`, { role });
    await list.refresh();
  };
  const remove = async (/** @type {number} */ user) => {
    await api.delete(`${path}/${user}`);
    await list.refresh();
  };
  const list = pagedTable(
    api,
    { path },
    "Members",
    [
      [
        "Name",
        (/** @type {{userId: number, name: string, email: string, role: string}} */ member) =>
          h("a", { href: href(`users/${member.userId}`) }, member.name),
        "long",
      ],
      ["Email", (member) => member.email, "long"],
      ["Role", (member) => member.role],
      [
        "Actions",
        (member) =>
          action("Remove", () => remove(member.userId), {
            of: member.name,
            confirm: `Take ${member.name}'s role on this site away?`,
          }),
        "actions",
      ],
    ],
    "Only admins can use this site.",
  );
  const granting = loaded(
    () => api.all("users"),
    (users) =>
      users.length === 0
        ? note("First ", h("a", { href: href("users") }, "add a user"), ".")
        : form(
            [
              {
                name: "user",
                label: "User",
                options: users.map((user) => [String(user.id), `${user.name} (${user.email})`]),
              },
              { name: "role", label: "Role", options: ROLES },
            ],
            "Give role",
            grant,
          ),
  );
  return [heading("Members"), card("Give or change a role", granting), card("All members", list)];
}
