// Asking twice, which only what cannot be taken back does.
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { openSheet } from "/static/shared/sheet.js";

/** @param {string} title @param {string} words @param {string} yes @param {() => Promise<unknown>} act */
export function confirmFirst(title, words, yes, act) {
  let [busy, fault] = [false, ""];
  async function onclick() {
    if (busy) return;
    busy = true;
    try {
      await act();
      sheet.close();
    } catch (error) {
      [busy, fault] = [false, sentence(error)];
      sheet.draw();
    }
  }
  const sheet = openSheet(title, () =>
    h(
      ".stack",
      h("p", words),
      fault && h("p.fault", { role: "alert" }, fault),
      h("button.button.primary", { onclick }, yes),
    ),
  );
}
