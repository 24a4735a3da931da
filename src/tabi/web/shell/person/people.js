// The people on this device: who is playing, and switching, adding, renaming and removing them.

import { element, h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { openForm } from "/static/shared/form-sheet.js";
import { icon } from "/static/shared/icons.js";
import { everyone, MOST_PEOPLE, me, newId, newToken } from "/static/shared/person.js";
import { openSheet } from "/static/shared/sheet.js";
import { storageOf, switchTo, wipe } from "/static/shared/storage.js";
import { msg, rich } from "/static/shared/words.js";
import { openCombine } from "./combine.js";
import { requireRoom, storageNotice } from "./full-storage.js";
import { openPasteLink } from "./paste-link.js";
import { syncPush } from "./push.js";
import { adoptHeldSeats } from "./seats.js";
import { checkOn, deviceIsFull, LONGEST_NAME, linkInAddress } from "./sign-in.js";
import { linkOf, openSignInLink } from "./sign-in-link.js";

/** @import { Person } from "/static/shared/person.js" */

/** Two people with one name are told apart by a number. @param {Person} person */
function labelOf(person) {
  const nameOf = (/** @type {Person} */ each) => each.name || msg("Traveller");
  const [name, namesakes] = [nameOf(person), everyone().filter((each) => nameOf(each) === nameOf(person))];
  const number = namesakes.findIndex(({ id }) => id === person.id) + 1;
  return number > 1 ? msg("{name} ({number})", { name, number }) : name;
}

/** The page is loaded again, so that nothing of the last person stays in it. @param {string} id */
function handTo(id) {
  switchTo(id);
  history.replaceState(history.state, "", pageAddress("/"));
  location.reload();
}

/** @param {string} title @param {string} value @param {string} yes @param {(name: string) => unknown} use
 * @param {import("/static/shared/dom.js").Child} [more] */
function askForName(title, value, yes, use, more) {
  const props = { value, autocomplete: "off", maxlength: LONGEST_NAME };
  const input = /** @type {HTMLInputElement} */ (element(h("input.input", props)));
  const fields = () => [h("label.field", h("span", msg("Name")), input), more];
  openForm(title, fields, yes, async () => {
    if (!input.value.trim()) throw new Error(msg("Type a name."));
    await use(input.value.trim());
  });
  input.focus();
}

function openAdd() {
  const add = async (/** @type {string} */ name) => {
    if (everyone().length >= MOST_PEOPLE) throw new Error(deviceIsFull());
    requireRoom(msg("Nobody can be added until it has room."));
    await checkOn(me());
    const id = newId();
    storageOf(id).remember("me", newToken());
    storageOf(id).remember("name", name);
    handTo(id);
  };
  const about = msg(
    "A new person starts with no games. Someone who has played before should use their sign-in link.",
  );
  askForName(msg("Add a person"), "", msg("Add"), add, h("p.soft.shell-small", about));
}

/** @param {Person} person @param {() => void} done */
function openRemove(person, done) {
  adoptHeldSeats(person).catch(() => {});
  const [name, link] = [labelOf(person), linkOf(person)];
  const warning = msg(
    "{name} keeps their games and clubs, but needs this sign-in link to get back to them. Save it first.",
    { name },
  );
  const sharesSeats = Object.keys(storageOf(person.id).recall("beside", {})).length > 0;
  const fields = () => [
    h("p", warning),
    sharesSeats && h("p", msg("The link does not include the other players' seats in pass-and-play games.")),
    link,
  ];
  openForm(msg("Remove {name} from this device?", { name }), fields, msg("Remove"), async () => {
    if (!(await adoptHeldSeats(person)))
      throw new Error(msg("The server is not answering. Check your connection, and try again."));
    const isMe = person.id === me().id;
    if (isMe) {
      storageOf(person.id).forget("notify");
      await syncPush();
    }
    wipe(person.id);
    const [waiting, next] = [linkInAddress(), everyone()[0]?.id ?? newId()];
    if (waiting && waiting !== person.token) {
      if (isMe) switchTo(next);
      location.reload(); // There is room now for the link in the address.
    } else if (isMe) handTo(next);
    else done();
  });
}

/** @param {Person} person @param {() => void} done */
function openMore(person, done) {
  const name = labelOf(person);
  const item = (/** @type {string} */ words, /** @type {() => void} */ open) =>
    h("button.button", { "data-once": true, onclick: () => [sheet.close(), open()] }, words);
  const rename = (/** @type {string} */ typed) => {
    storageOf(person.id).remember("name", typed);
    done();
  };
  const sheet = openSheet(name, () =>
    h(
      ".stack",
      item(msg("Change the name"), () =>
        askForName(msg("Change the name"), person.name, msg("Save"), rename),
      ),
      person.id !== me().id &&
        item(msg("Combine with {name}", { name: labelOf(me()) }), () =>
          openCombine(person, { from: name, into: labelOf(me()) }, done),
        ),
      item(msg("Remove from this device"), () => openRemove(person, done)),
    ),
  );
}

/** Someone else on this device with the name of whoever is playing. */
export const myNamesake = () =>
  everyone().find(({ id, name }) => id !== me().id && name && name === me().name);

/** @param {() => void} done */
function offerToCombine(done) {
  const other = myNamesake();
  if (!other) return null;
  const onclick = () => openCombine(other, { from: labelOf(other), into: labelOf(me()) }, done);
  return [
    h("p", msg("Two people here are called {name}. If both are you, combine them.", { name: other.name })),
    h("button.button", { onclick }, msg("See what would be combined")),
  ];
}

/** @param {() => void} changed Called when a name, or what the person who is playing holds, may have. */
export function openPeople(changed) {
  const done = () => {
    sheet.draw();
    changed();
  };
  /** @param {Person} person */
  function row(person) {
    const name = labelOf(person);
    const switchButton = {
      "aria-label": msg("Switch to {name}", { name }),
      "data-once": true,
      onclick: () => handTo(person.id),
    };
    const more = { "aria-label": msg("More about {name}", { name }), onclick: () => openMore(person, done) };
    return h(
      "li",
      { key: person.id },
      icon("person"),
      h("strong", h("bdi", name)),
      person.id === me().id
        ? h("span.chip.accent", msg("Playing now"))
        : h("button.button.small", switchButton, msg("Switch")),
      h("button.button.quiet", more, icon("menu")),
    );
  }
  const sheet = openSheet(msg("Who is playing?"), () =>
    h(
      ".stack",
      h("p.soft", msg("Each person on this device has their own games, clubs and scores.")),
      storageNotice(),
      h("ul.shell-people", everyone().map(row)),
      offerToCombine(done),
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
  for (const each of everyone()) if (each.id !== me().id) checkOn(each).then(sheet.draw);
}

/** For the home page. @param {() => void} changed */
export const whoIsPlaying = (changed) =>
  h(
    "button.button.small.shell-playing-as",
    { onclick: () => openPeople(changed) },
    icon("person"),
    h("span", rich("Playing as {name}", { name: h("bdi", labelOf(me())) })),
  );
