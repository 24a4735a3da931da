// A sheet with one button that sends something: once at a time, and saying why if it is refused.
import { h } from "./dom.js";
import { sentence } from "./errors.js";
import { openSheet } from "./sheet.js";

/**
 * @param {string} title
 * @param {() => import("./dom.js").Child} fields
 * @param {string} yes The button's words.
 * @param {() => Promise<unknown>} send If it gives an address, the page goes there.
 */
export function openForm(title, fields, yes, send) {
  let [busy, fault] = [false, ""];

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    [busy, fault] = [true, ""];
    sheet.draw();
    try {
      const next = await send();
      if (typeof next === "string") location.assign(next);
      else sheet.close();
    } catch (error) {
      [busy, fault] = [false, sentence(error)];
      sheet.draw();
    }
  }

  const sheet = openSheet(title, () =>
    h(
      "form.stack",
      { onsubmit, novalidate: true },
      fields(),
      fault && h("p.fault", { role: "alert" }, fault),
      h("button.button.primary", { key: "yes", "aria-disabled": busy }, yes),
    ),
  );
  return sheet;
}
