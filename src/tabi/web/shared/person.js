// The people on this device. Each has a name, and a secret token that holds their tables and clubs.
import { currentId, saved, storedIds, wipe } from "./storage.js";

/** @typedef {{id: string, token: string, name: string}} Person The id means something on this device alone. */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

export const PERSON_TOKEN = /^me\.[\w-]{32,100}$/;
export const MOST_PEOPLE = 8;

/** @param {number} length */
const random = (length) =>
  [...crypto.getRandomValues(new Uint8Array(length))].map((byte) => LETTERS[byte % 64]).join("");

export const newToken = () => `me.${random(32)}`;

/** It is never used twice, since another tab may still hold what was stored under an old one. */
export const newId = () => Date.now().toString(36) + random(4);

/** @param {string} id @returns {Person | null} */
function personAt(id) {
  const token = saved.token.get(id);
  return PERSON_TOKEN.test(token) ? { id, token, name: saved.name.get(id) } : null;
}

/** Whoever is using the device. It may store a new token, so a draw does not call it. @returns {Person} */
export function me() {
  if (!personAt(currentId())) saved.token.set(newToken());
  return { id: currentId(), token: saved.token.get(), name: saved.name.get() };
}

export const myToken = () => me().token;

/** In the order in which they were added. */
export const everyone = () => storedIds().flatMap((id) => personAt(id) ?? []);

/** The ids of those whose token was replaced on another device, the oldest first. */
export const signedOut = () => storedIds().filter((id) => saved.signedOut.get(id));

/** The rest of what they stored is kept out of sight, for when they open their new link. @param {string} id */
export function signOut(id) {
  for (const old of signedOut().slice(0, 1 - MOST_PEOPLE)) wipe(old);
  saved.token.forget(id);
  saved.signedOut.set(true, id);
}

/** Delete what this tab still holds of people who were removed in another. */
export function tidyUp() {
  const kept = [currentId(), ...signedOut()];
  for (const id of storedIds()) if (!kept.includes(id) && !personAt(id)) wipe(id);
}
