import { h } from "../components/dom.js";
import { Api, storedKey } from "../ui/api.js";
import { form } from "../ui/forms.js";
import { brand } from "../ui/frame.js";
import { note } from "../ui/widgets.js";

/** @param {() => void} onSignedIn */
export function signIn(onSignedIn) {
  const submit = async (/** @type {Record<string, any>} */ { key, remember }) => {
    if (!/^[ -~]+$/.test(key ?? "")) throw new Error("That is not a key. Check that it was copied whole.");
    await new Api(undefined, undefined, key).get("me");
    storedKey.set(key, remember);
    onSignedIn();
  };
  return h(
    "main",
    { class: "sign-in" },
    brand(),
    h(
      "div",
      { class: "card stack" },
      h("h1", { tabindex: -1 }, "Sign in"),
      form(
        [
          { name: "key", label: "Key", type: "password", required: true, wide: true },
          { name: "remember", label: "Remember me on this device", type: "checkbox" },
        ],
        "Sign in",
        submit,
      ),
    ),
    note(
      "The first key is in ",
      h("code", {}, "admin.key"),
      ", in the platform's data folder. An admin can give you one of your own.",
    ),
  );
}
