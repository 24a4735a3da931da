// Changing who is using the device. None of this moves a seat, a membership or a result.

import { ApiError } from "/static/shared/errors.js";
import { pageAddress } from "/static/shared/files.js";
import { toast } from "/static/shared/notices.js";
import { everyone, MOST_PEOPLE, me, newId, PERSON_TOKEN, signedOut, signOut } from "/static/shared/person.js";
import { currentId, keysOf, saved, switchTo, wipe } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { adoptHeldSeats, dropAdoptedSeats } from "./seats.js";

/** @import { ListedClub } from "/static/shared/api-types.js" */
/** @import { Person } from "/static/shared/person.js" */
/** @import { Summary } from "/static/shared/api-types.js" */
/** @typedef {{tables: Summary[], clubs: ListedClub[], moved: unknown[]}} Holdings */

export const LONGEST_NAME = 40;
/** What a visit to the home page stores, or the server has too. */
const TRIVIAL = [saved.token, saved.nextToken, saved.tables, saved.clubs, saved.notifyOffered, saved.sawLink];

/** @param {unknown} error */
export const isShutOut = (error) => error instanceof ApiError && error.status === 401;

/** @param {string} token @param {number} pages @returns {Promise<{tables: Summary[], next: number | null}>} */
export async function fetchTables(token, pages) {
  /** @type {Map<string, Summary>} */
  const tables = new Map();
  /** @type {number | null} */
  let next = 0;
  for (let page = 0; page < pages && next !== null; page++) {
    /** @type {{tables: Summary[], next: number | null}} */
    const answer = await transport.ask("myTables", { skip: next }, token);
    for (const table of answer.tables) tables.set(table.table, table);
    next = answer.next;
  }
  return { tables: [...tables.values()], next };
}

/** @param {string} token @returns {Promise<Holdings>} */
export async function fetchHoldings(token, pages = 1) {
  const [{ tables }, clubs] = await Promise.all([
    fetchTables(token, pages),
    transport.ask("myClubs", {}, token),
  ]);
  return { tables, ...clubs };
}

/** Someone with no name gets the one at their latest table, or else in a club. An earlier release may have
 * given them the seats of another person on this device, whose name is therefore the last choice.
 * @param {Person} person @param {Omit<Holdings, "moved">} holdings */
export async function learnName({ id, token, name }, { tables, clubs }) {
  if (name) return;
  const isChosen = (/** @type {string | undefined} */ each) => each && each !== msg("Traveller");
  const names = tables
    .toSorted((a, b) => b.updated - a.updated)
    .map(({ seat, seats }) => seats[seat ?? -1]?.name)
    .filter(isChosen);
  let found = names.find((each) => everyone().every((other) => other.name !== each));
  if (!found && clubs.length) {
    const club = await transport.ask("club", { club: clubs[0].club }, token).catch(() => null);
    found = club?.members.find(({ member }) => member === club.you)?.name;
  }
  found ??= names[0];
  if (isChosen(found) && !saved.name.get(id)) saved.name.set(found ?? null, id);
}

/** @param {string} id @param {string} token It takes the place of one that has been replaced. */
export function takeToken(id, token) {
  if (saved.token.set(token, id)) saved.nextToken.forget(id);
  saved.signedOut.forget(id);
  dropAdoptedSeats(id);
}

/** The server says that someone's token has been replaced: here, with the answer lost, or on another device.
 * @param {Person} person As they were when it was asked. */
export function noteReplaced({ id, token, name }) {
  if (saved.token.get(id) !== token) return;
  const next = saved.nextToken.get(id) || token;
  if (next !== token) return takeToken(id, next);
  signOut(id);
  if (id === currentId()) switchTo(newId());
  toast(
    name
      ? msg("{name} was signed out, because their sign-in link was replaced. Open the new link to sign in.", {
          name,
        })
      : msg("You were signed out, because your sign-in link was replaced. Open the new link to sign in."),
  );
}

/** Ask the server about someone. One with no name and nothing to lose is removed.
 * @param {Person} person */
export async function checkOn(person) {
  try {
    await adoptHeldSeats(person);
    const holdings = await fetchHoldings(person.token);
    await learnName(person, holdings);
    const isEmpty =
      ![...holdings.tables, ...holdings.clubs, ...holdings.moved].length &&
      keysOf(person.id).every((key) => TRIVIAL.some((each) => each.key === key));
    if (isEmpty) wipe(person.id);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (isShutOut(error)) noteReplaced(person);
  }
}

/** Who was signed out here and has now come with a new link, going by their name and their seats.
 * @param {string} name @param {Summary[]} tables */
const returning = (name, tables) =>
  signedOut().find((id) => {
    const isHeld = (/** @type {Summary} */ old) =>
      old.seat !== null && tables.some(({ table, seat }) => table === old.table && seat === old.seat);
    return (!name || ["", name].includes(saved.name.get(id))) && saved.tables.get(id).some(isHeld);
  });

export const deviceIsFull = () =>
  msg("This device can hold {most} people. Remove one to add another.", { most: MOST_PEOPLE });

/** Make a token's person the one who is using the device. It throws if the server refuses the token.
 * @param {string} token @param {string} name @returns {Promise<boolean>} False if the device holds too many. */
export async function signIn(token, name) {
  const holdings = await fetchHoldings(token);
  const isUnused = !keysOf(currentId()).length;
  if (!isUnused) me(); // The first release stored seats, but no person to keep them.
  await Promise.all(everyone().map((each) => each.token === token || checkOn(each)));
  let id = everyone().find((each) => each.token === token)?.id;
  if (!id) {
    if (everyone().length >= MOST_PEOPLE) return false;
    id = returning(name, holdings.tables) ?? (isUnused ? currentId() : newId());
    takeToken(id, token);
  }
  if (name && !saved.name.get(id)) saved.name.set(name, id);
  await learnName({ id, token, name: saved.name.get(id) }, holdings);
  switchTo(id);
  return true;
}

export const signedInAs = () =>
  saved.name.get()
    ? msg("You are signed in as {name}.", { name: saved.name.get() })
    : msg("You are signed in.");

export const linkInAddress = () => new URLSearchParams(location.hash.slice(1)).get("me");

/** If the address is a sign-in link, open it. It stays there until it has been saved, or can never work.
 * @returns {Promise<boolean>} False if somebody has to be removed from the device first. */
export async function takeLinkInAddress() {
  const token = linkInAddress();
  if (token === null) return true;
  const dropLink = () => history.replaceState(history.state, "", pageAddress("/"));
  const refuse = (/** @type {string} */ words) => {
    dropLink();
    toast(words);
    return true;
  };
  if (!PERSON_TOKEN.test(token))
    return refuse(msg("This sign-in link is incomplete. Check that you copied the whole link."));
  const given = new URLSearchParams(location.hash.slice(1)).get("name") ?? "";
  try {
    if (!(await signIn(token, [...given.trim()].slice(0, LONGEST_NAME).join("")))) return false;
  } catch (error) {
    if (!isShutOut(error)) throw error;
    return refuse(msg("This sign-in link has been replaced by a new one."));
  }
  if (saved.token.set(token) && saved.using.set(currentId())) dropLink();
  toast(signedInAs());
  return true;
}
