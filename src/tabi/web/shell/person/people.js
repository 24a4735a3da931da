// The people on this device: who is playing, and switching, adding, renaming and removing them.

import { h } from "/static/shared/dom.js";
import { openForm } from "/static/shared/form-sheet.js";
import { icon } from "/static/shared/icons.js";
import { textField } from "/static/shared/parts.js";
import { everyone, MOST_PEOPLE, me, newId, newToken } from "/static/shared/person.js";
import { openSheet } from "/static/shared/sheet.js";
import { currentId, saved, switchTo, wipe } from "/static/shared/storage.js";
import { msg, rich } from "/static/shared/words.js";
import { startAfresh } from "../app.js";
import { openCombine } from "./combine.js";
import { requireRoom, storageNotice } from "./full-storage.js";
import { openPasteLink } from "./paste-link.js";
import { syncPush } from "./push.js";
import { adoptHeldSeats } from "./seats.js";
import { checkOn, deviceIsFull, LONGEST_NAME, linkInAddress } from "./sign-in.js";
import { linkOf, openSignInLink } from "./sign-in-link.js";

/** @import { Person } from "/static/shared/person.js" */

/** Two people with one name are told apart by a number. */
function labelOf(person = { id: currentId(), name: saved.name.get() }) {
  const nameOf = (/** @type {{name: string}} */ each) => each.name || msg("Traveller");
  const [name, namesakes] = [nameOf(person), everyone().filter((each) => nameOf(each) === nameOf(person))];
  const number = namesakes.findIndex(({ id }) => id === person.id) + 1;
  return number > 1 ? msg("{name} ({number})", { name, number }) : name;
}

/** @param {string} id */
function handTo(id) {
  switchTo(id);
  startAfresh("/");
}

/** @param {string} title @param {string} value @param {string} yes @param {(name: string) => unknown} use
 * @param {import("/static/shared/dom.js").Child} [more] */
function askForName(title, value, yes, use, more) {
  const { input, field } = textField(msg("Name"), { value, maxlength: LONGEST_NAME });
  const fields = () => [field, more];
  openForm(title, fields, yes, async () => {
    if (!input.value.trim()) throw new Error(msg("Type a name."));
    await use(input.value.trim());
  });
  input.focus();
}

function openAdd() {
  const add = async (/** @type {string} */ name) => {
    if (everyone().length >= MOST_PEOPLE) throw new Error(deviceIsFull());
    requireRoom(msg("Free up some space before adding a person."));
    await checkOn(me());
    const id = newId();
    saved.token.set(newToken(), id);
    saved.name.set(name, id);
    handTo(id);
  };
  const about = msg(
    "A new person starts with no games. Someone who has played before should use their sign-in link.",
  );
  askForName(msg("Add a person"), "", msg("Add"), add, h("p.soft.shell-small", about));
}

/** @param {Person} person */
function openRemove(person) {
  adoptHeldSeats(person).catch(() => {});
  const [name, link] = [labelOf(person), linkOf(person)];
  const warning = msg(
    "{name} keeps their games and clubs, but needs this sign-in link to get back to them. Save it first.",
    { name },
  );
  const sharesSeats = Object.keys(saved.beside.get(person.id)).length > 0;
  const fields = () => [
    h("p", warning),
    sharesSeats && h("p", msg("The link does not include the other players' seats in pass-and-play games.")),
    link.draw(),
  ];
  openForm(msg("Remove {name} from this device?", { name }), fields, msg("Remove"), async () => {
    if (!(await adoptHeldSeats(person)))
      throw new Error(msg("The server is not answering. Check your connection, and try again."));
    const isMe = person.id === currentId();
    if (isMe) {
      saved.notify.forget();
      await syncPush();
    }
    wipe(person.id);
    const [waiting, next] = [linkInAddress(), everyone()[0]?.id ?? newId()];
    if (waiting && waiting !== person.token) {
      if (isMe) switchTo(next);
      startAfresh(); // There is room now for the link in the address.
    } else if (isMe) handTo(next);
  });
}

/** @param {Person} person */
function openMore(person) {
  const name = labelOf(person);
  const item = (/** @type {string} */ words, /** @type {() => void} */ open) =>
    h("button.button", { "data-once": true, onclick: () => [sheet.close(), open()] }, words);
  const rename = (/** @type {string} */ typed) => saved.name.set(typed, person.id);
  const sheet = openSheet(name, () =>
    h(
      ".stack",
      item(msg("Change the name"), () =>
        askForName(msg("Change the name"), person.name, msg("Save"), rename),
      ),
      person.id !== currentId() &&
        item(msg("Combine with {name}", { name: labelOf() }), () =>
          openCombine(person, { from: name, into: labelOf() }),
        ),
      item(msg("Remove from this device"), () => openRemove(person)),
    ),
  );
}

/** Someone else on this device with the name of whoever is playing. */
export const myNamesake = () =>
  everyone().find(({ id, name }) => id !== currentId() && name && name === saved.name.get());

function offerToCombine() {
  const other = myNamesake();
  if (!other) return null;
  const onclick = () => openCombine(other, { from: labelOf(other), into: labelOf() });
  return [
    h("p", msg("Two people here are called {name}. If both are you, combine them.", { name: other.name })),
    h("button.button", { onclick }, msg("See what would be combined")),
  ];
}

export function openPeople() {
  /** @param {Person} person */
  function row(person) {
    const name = labelOf(person);
    const switchButton = {
      "aria-label": msg("Switch to {name}", { name }),
      "data-once": true,
      onclick: () => handTo(person.id),
    };
    const more = { "aria-label": msg("More about {name}", { name }), onclick: () => openMore(person) };
    return h(
      "li",
      { key: person.id },
      icon("person"),
      h("strong", h("bdi", name)),
      person.id === currentId()
        ? h("span.chip.accent", msg("Playing now"))
        : h("button.button.small", switchButton, msg("Switch")),
      h("button.button.quiet", more, icon("menu")),
    );
  }
  openSheet(msg("Who is playing?"), () =>
    h(
      ".stack",
      h("p.soft", msg("Each person on this device has their own games, clubs and scores.")),
      storageNotice(),
      h("ul.shell-people", everyone().map(row)),
      offerToCombine(),
      everyone().length >= MOST_PEOPLE
        ? h("p", { role: "status" }, deviceIsFull())
        : h(
            ".row",
            h("button.button.small", { onclick: openAdd }, icon("plus"), msg("Add a person")),
            h("button.button.small", { onclick: openPasteLink }, icon("copy"), msg("Use a sign-in link")),
          ),
      h("button.button.small", { onclick: openSignInLink }, msg("Show my sign-in link")),
    ),
  );
  for (const each of everyone()) if (each.id !== currentId()) checkOn(each);
}

/** For the home page. */
export const whoIsPlaying = () =>
  h(
    "button.button.small.shell-playing-as",
    { onclick: openPeople },
    icon("person"),
    h("span", rich("Playing as {name}", { name: h("bdi", labelOf()) })),
  );
