// The ways in which a page waits for an answer, and says why none came.
import { ApiError, sentence } from "./errors.js";
import { toast } from "./notices.js";
import { afterDraw, stored } from "./store.js";

const RETRY_MS = 2000;

/** @param {unknown} error */
export const complain = (error) => toast(sentence(error));

let busy = false;
export const isBusy = () => busy;

/** So that a double tap asks once. @param {() => Promise<unknown>} work */
export async function oneAtATime(work) {
  if (busy) return;
  busy = true;
  await work().catch(complain);
  busy = false;
}

/** A form's part of the store. It stays busy once it has been sent, since the page then moves on.
 * @param {() => Promise<unknown>} send */
export function submission(send) {
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (form.busy) return;
    Object.assign(form, { busy: true, fault: "" });
    await send().catch((error) => Object.assign(form, { busy: false, fault: sentence(error) }));
  }
  const form = stored({ busy: false, fault: "", onsubmit });
  return form;
}

/**
 * An answer in the store. It is asked for again when its subject changes, and the last one stays meanwhile.
 * @template T
 * @param {() => unknown[] | false | null} subject What it depends on, or nothing while it is not wanted.
 * @param {() => Promise<T>} ask
 */
export function fetched(subject, ask) {
  let asked = "";
  const stop = afterDraw(async () => {
    const now = subject();
    if (!now) asked = "";
    if (!now || answer.asking || JSON.stringify(now) === asked) return;
    [asked, answer.asking] = [JSON.stringify(now), true];
    try {
      [answer.value, answer.fault] = [await ask(), ""];
    } catch (error) {
      answer.fault = sentence(error);
      if (!(error instanceof ApiError)) throw error;
      if (!error.passing && error.status < 500) return;
      await new Promise((again) => setTimeout(again, RETRY_MS));
      asked = "";
    } finally {
      answer.asking = false;
    }
  });
  const answer = stored({ value: /** @type {T | null} */ (null), fault: "", asking: false, stop });
  return answer;
}
