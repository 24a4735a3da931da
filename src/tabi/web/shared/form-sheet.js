// A sheet with one button that sends something: once at a time, and saying why if it is refused.
import { h } from "./dom.js";
import { submission } from "./requests.js";
import { openSheet } from "./sheet.js";

/**
 * @param {string} title
 * @param {() => import("./dom.js").Child} fields
 * @param {string} yes The button's words.
 * @param {() => Promise<unknown>} send If it gives an address, the page goes there.
 */
export function openForm(title, fields, yes, send) {
  const form = submission(async () => {
    const next = await send();
    if (typeof next === "string") location.assign(next);
    else sheet.close();
  });
  const sheet = openSheet(title, () =>
    h(
      "form.stack",
      { onsubmit: form.onsubmit, novalidate: true },
      fields(),
      form.fault && h("p.fault", { role: "alert" }, form.fault),
      h("button.button.primary", { key: "yes", "aria-disabled": form.busy }, yes),
    ),
  );
}
