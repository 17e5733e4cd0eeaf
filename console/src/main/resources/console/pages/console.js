import { fill, h } from "../components/dom.js";
import { Api, ApiError, storedKey } from "../ui/api.js";
import { frame } from "../ui/frame.js";
import { contextOf } from "../ui/router.js";
import { failure, toast } from "../ui/widgets.js";
import { VIEWS } from "../views/index.js";
import { signIn } from "../views/sign-in.js";

/** @type {import("../ui/router.js").Account | undefined} */
let account;
let leaving = new AbortController();

/** Shows the view that the address names. @param {boolean} afresh whether the account or its sites may have changed */
async function show(afresh) {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const api = new Api(signal);
  try {
    if (!storedKey.get())
      return present(
        "Sign in",
        signIn(() => show(true)),
      );
    if (afresh || !account) {
      const [me, sites] = await Promise.all([api.get("me"), api.all("sites")]);
      account = { me, sites };
    }
    const context = contextOf(account, VIEWS, signal, () => show(true));
    const { view } = context;
    present(view?.title ?? "Not found", frame(context, VIEWS, view ? view.render(context) : missing(account)));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof ApiError)) throw error;
    present(
      "Unavailable",
      h(
        "main",
        {},
        h("h1", { tabindex: -1 }, "Waymark"),
        failure(error, () => show(true)),
      ),
    );
  }
}

/** @param {import("../ui/router.js").Account} account */
function missing({ sites }) {
  return [
    h("h1", { tabindex: -1 }, "Nothing here"),
    h(
      "p",
      {},
      sites.length > 0
        ? "There is no such page, or your key has no access to it."
        : "Your key has no role on any site yet.",
    ),
  ];
}

/** Keeps the keyboard's place if the same control is there again, and else starts at the heading. @param {string} title @param {HTMLElement} page */
function present(title, page) {
  const focused = document.activeElement?.id;
  const isFirst = !document.querySelector("main");
  document.title = `${title} · Waymark`;
  fill(document.body, page, toast.element);
  if (!isFirst) ((focused && document.getElementById(focused)) || document.querySelector("h1"))?.focus();
}

addEventListener("hashchange", () => show(false));
storedKey.onForget = () => show(true);
show(true);
