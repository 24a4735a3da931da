// Who this device's player is: a secret that they made up themselves, and that holds their tables and clubs.
import { recall, remember } from "./storage.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

export const PERSON_TOKEN = /^me\.[\w-]{32,100}$/;

export const newToken = () =>
  `me.${[...crypto.getRandomValues(new Uint8Array(32))].map((byte) => LETTERS[byte % 64]).join("")}`;

/** @param {string} token @returns {boolean} Whether it will outlive this page. */
export const keepToken = (token) => remember("me", token) || remember("me", token, "sessionStorage");

export function myToken() {
  const known = recall("me", "", "sessionStorage") || recall("me", "");
  if (PERSON_TOKEN.test(known)) return known;
  const token = newToken();
  keepToken(token);
  return token;
}
