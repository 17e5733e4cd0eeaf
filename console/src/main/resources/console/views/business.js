import { fill, h } from "../components/dom.js";
import { form, stated } from "../ui/forms.js";
import { action, card, empty, heading, loaded, messageOf, note, toast } from "../ui/widgets.js";

/** @typedef {import("../ui/router.js").Context} Context */
/**
 * @typedef {{id: number, name: string, latitude: number, longitude: number, status: string, type?: string, address?: string, rating?: number,
 *   openingHours?: string, images: {id: string, url: string, thumbnailUrl: string}[], warnings?: string[]} & Record<string, any>} Business
 */

const MAP_TEXTS = {
  label: "Map. Click, or press Enter, to put the business there",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
};

/** One business, to be read or changed. @param {Context} context @param {string} id `new` for one that is yet to be added */
export function business(context, id) {
  const { api, can, href } = context;
  const back = h("a", { href: href("businesses") }, "All businesses");
  if (id === "new") {
    const add = async (/** @type {Record<string, any>} */ values) => {
      const added = await api.send("POST", "business/add", stated(values));
      toast.show(["It is added.", ...(added.warnings ?? [])].join(" "));
      location.hash = href(`businesses/${added.id}`);
    };
    return [heading("Add a business", back), card("Details", details(context, {}, "Add", add))];
  }
  const path = `business/${encodeURIComponent(id)}`;
  /** The version that the form shows, so that saving it undoes nobody's change. */
  let version = "";
  const read = async () => {
    const response = await api.fetch(api.url(path));
    return { stored: /** @type {Business} */ (await response.json()), tag: response.headers.get("ETag") ?? "" };
  };
  const change = async (/** @type {Record<string, any>} */ values) => {
    const saved = await api.send("PUT", `business/update/${encodeURIComponent(id)}`, values, {
      headers: { "If-Match": version },
    });
    toast.show(["It is saved.", ...(saved.warnings ?? [])].join(" "));
    await page.refresh();
  };
  const remove = async () => {
    await api.delete(path);
    location.hash = href("businesses");
  };
  const title = h("bdi", {}, "Business");
  const page = loaded(read, ({ stored, tag }) => {
    version = tag;
    fill(title, stored.name);
    const fields = (/** @type {Business} */ one) => JSON.stringify({ ...one, images: [], updatedAt: "" });
    // An image makes a new version, which the form may still be saved over if nothing else has changed.
    const readImages = async () => {
      const now = await read();
      if (fields(now.stored) === fields(stored)) version = now.tag;
      return now.stored.images;
    };
    return [
      card("Details", details(context, stored, "Save", change)),
      images(context, path, stored.images, readImages),
    ];
  });
  return [
    heading(
      title,
      back,
      can("contributor") && action("Delete", remove, { confirm: "Delete this business and its images?" }),
    ),
    page,
  ];
}

/** @param {Context} context @param {Partial<Business>} stored @param {string} verb @param {(values: Record<string, any>) => unknown} submit */
function details({ can, site }, stored, verb, submit) {
  /** @type {(import("../ui/forms.js").Field | false)[]} */
  const fields = [
    { name: "name", label: "Name", required: true },
    { name: "type", label: "Type", hint: "Like cafe or bakery" },
    {
      name: "status",
      label: "Status",
      options: [
        ["open", "Trading"],
        ["closed", "Closed down"],
      ],
    },
    { name: "phone", label: "Phone" },
    { name: "website", label: "Website" },
    { name: "address", label: "Address", type: "area" },
    { name: "description", label: "Description", type: "area", wide: true },
    { name: "openingHours", label: "Opening hours", hint: "Like Mo-Fr 09:00-18:00; PH off" },
    { name: "latitude", label: "Latitude", type: "number", required: true },
    { name: "longitude", label: "Longitude", type: "number", required: true },
    { name: "timeZone", label: "Time zone", hint: `${site.timeZone} unless set`, more: true },
    { name: "country", label: "Country", hint: "For public holidays, like DE or DE-BE", more: true },
    can("editor") && { name: "rating", label: "Rating", type: "number", hint: "From 0 to 5", more: true },
    can("editor") && { name: "ratingCount", label: "Number of ratings", type: "number", more: true },
  ];
  const map = h("div", { class: "map" });
  const locate = action(
    "Use my position",
    () =>
      new Promise((resolve, reject) =>
        navigator.geolocation.getCurrentPosition(
          ({ coords }) => resolve(moveTo(coords)),
          () => reject(new Error("Your position is not available.")),
          { timeout: 15_000 },
        ),
      ),
  );
  const after = can("contributor") && [
    h("div", { class: "row spread" }, note("Click the map to set the position."), locate),
    map,
  ];
  const element = form(
    fields.map((field) => field && { ...field, value: stored[field.name] }),
    verb,
    submit,
    { after },
  );
  if (!after) return h("fieldset", { disabled: true }, element);

  const picker = import("../components/map.js").then(({ PlaceMap }) => PlaceMap.in(map, MAP_TEXTS, moveTo));
  async function showPosition() {
    const [latitude, longitude] = [element.latitude.valueAsNumber, element.longitude.valueAsNumber];
    if (Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180) (await picker).showPoint({ latitude, longitude });
  }
  /** @param {import("../components/map.js").Point} point */
  function moveTo({ latitude, longitude }) {
    element.latitude.value = latitude.toFixed(6);
    element.longitude.value = longitude.toFixed(6);
    showPosition();
  }
  element.addEventListener("change", showPosition);
  showPosition();
  return element;
}

/** @param {Context} context @param {string} path @param {Business["images"]} first @param {() => Promise<Business["images"]>} readAgain */
function images({ api, can }, path, first, readAgain) {
  let isChanged = false;
  const fetch = async () => (isChanged ? readAgain() : first);
  const showChange = () => {
    isChanged = true;
    return gallery.refresh();
  };
  const problem = h("p", { class: "problem", role: "alert" });
  const upload = async () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    fill(problem);
    for (const file of files) {
      const body = new FormData();
      body.append("file", file);
      toast.show(`Uploading ${file.name}…`);
      await api
        .fetch(api.url(`${path}/images`), { method: "POST", body })
        .catch((error) => problem.append(`${file.name}: ${messageOf(error)} `));
      await showChange();
    }
  };
  const input = h("input", {
    type: "file",
    multiple: true,
    accept: "image/jpeg,image/png,image/webp",
    "aria-label": "Add images",
    onchange: upload,
  });
  const remove = async (/** @type {string} */ id) => {
    await api.delete(`${path}/images/${id}`);
    await showChange();
  };
  /** @type {import("../ui/widgets.js").Loaded} */
  const gallery = loaded(fetch, (all) =>
    all.length === 0
      ? empty("There are no images.")
      : h(
          "div",
          { class: "images" },
          all.map((image, index) =>
            h(
              "div",
              { class: "stack" },
              h(
                "a",
                { href: image.url, target: "_blank" },
                h("img", { src: image.thumbnailUrl, alt: `Picture ${index + 1}` }),
              ),
              can("contributor") &&
                action("Delete", () => remove(image.id), { of: `picture ${index + 1}`, confirm: "Delete this image?" }),
            ),
          ),
        ),
  );
  return card("Images", [gallery, problem], can("contributor") && input);
}
