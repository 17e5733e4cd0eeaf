import { fill, h } from "../components/dom.js";
import { time } from "../ui/format.js";
import { form } from "../ui/forms.js";
import { pagedTable } from "../ui/tables.js";
import { action, card, copyable, heading, note } from "../ui/widgets.js";

/** @param {import("../ui/router.js").Context} context */
export function keys({ account, api, href }) {
  const operator = () =>
    card(
      "The first admin key",
      note(
        "This key is a setting of the platform, and belongs to no user. For keys that can be revoked, ",
        h("a", { href: href("users") }, "add a user"),
        ".",
      ),
    );
  return [heading("My keys"), account.me.id === 0 ? operator() : keysOf(api, account.me.id)];
}

/** @param {import("../ui/api.js").Api} api @param {number | string} user */
export function keysOf(api, user) {
  const issued = h("div", { class: "stack", role: "status" });
  const create = async (/** @type {Record<string, any>} */ values) => {
    const { key } = await api.send("POST", `users/${user}/keys`, values);
    fill(issued, h("strong", {}, "Copy this key now. It is not shown again."), copyable(key, "the key"));
    await list.refresh();
  };
  const revoke = async (/** @type {number} */ id) => {
    await api.delete(`keys/${id}`);
    fill(issued);
    await list.refresh();
  };
  const list = pagedTable(
    api,
    { path: `users/${user}/keys` },
    "Keys",
    [
      [
        "Name",
        (/** @type {{id: number, name?: string, createdAt: string}} */ key) => key.name ?? `Key ${key.id}`,
        "long",
      ],
      ["Made", (key) => time(key.createdAt)],
      [
        "Actions",
        (key) =>
          action("Revoke", () => revoke(key.id), {
            of: key.name ?? `Key ${key.id}`,
            confirm: "Revoke this key? Whatever uses it stops working.",
          }),
        "actions",
      ],
    ],
    "There are no keys yet.",
  );
  return card("Keys", [
    list,
    form(
      [{ name: "name", label: "What a new key is for", hint: "Like laptop or nightly import" }],
      "Create key",
      create,
      { reset: true },
    ),
    issued,
  ]);
}
