// The one thing round the game that most needs a player's eye, over the top of the table.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { recall, remember } from "/static/shared/storage.js";
import { listing, msg, sentences } from "/static/shared/words.js";
import { notifyOffer } from "./notify-switch.js";
import { attempt, handOver } from "./players.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Connection } from "./connection.js" */

/** @param {string} key @param {Child} words @param {...Child} buttons */
const banner = (key, words, ...buttons) =>
  h(".shell-banner", { key, role: "status" }, h("p", words), buttons);

/** @param {string} words @param {() => unknown} onclick */
const choice = (words, onclick, primary = false) =>
  h("button.button.small", { class: { primary }, "data-once": true, onclick }, words);

/** @param {Connection} connection @param {() => void} redraw */
export function topBanner(connection, redraw) {
  const { table, trouble, pending } = connection;
  if (trouble) {
    const cause = trouble.status ? msg("The server is having trouble.") : msg("You are offline.");
    const next = pending ? msg("Your move will be sent again.") : msg("Reconnecting…");
    return banner("trouble", [icon("offline"), " ", sentences(cause, next)]);
  }
  const waits =
    table.pace === "slow" && table.seat !== null && table.status !== "over" && !table.moves.length;
  const offer = waits
    ? notifyOffer(".shell-banner", msg("Shall Tabi tell you when it is your move?"), redraw)
    : null;
  if (table.status !== "playing") return offer;
  const store = `dismissed.${table.table}`;
  /** @type {string[]} */
  const dismissed = recall(store, []);
  const dismiss = (/** @type {string} */ key) => () => {
    remember(store, [...dismissed.slice(-10), key]);
    redraw();
  };
  const close = (/** @type {string} */ key) =>
    h(
      "button.button.quiet.small",
      { "aria-label": msg("Close"), "data-once": true, onclick: dismiss(key) },
      icon("close"),
    );
  const { seat } = table;

  if (seat === null) return null;

  const given = `newcomer ${table.newcomer}`;
  if (table.newcomer && !dismissed.includes(given)) {
    return banner(
      "newcomer",
      msg("Another device has been let into your seat, and can see your cards."),
      choice(msg("Throw it out"), () => attempt(connection, "throwOut"), true),
      choice(msg("That is me"), dismiss(given)),
    );
  }
  const [claim] = table.claims ?? [];
  if (claim) {
    const names = { name: claim.name, bot: table.names[claim.seat] };
    const words = !table.seats[claim.seat]?.person
      ? msg("{name} asks to take over from {bot}.", names)
      : claim.seat === seat
        ? msg("Another device asks for your seat. Agree only if it is you.")
        : msg("Someone asks for {name}'s seat. Agree only if you know that it is {name}.", names);
    return banner(
      `claim ${claim.id}`,
      words,
      choice(msg("Agree"), () => attempt(connection, "agreeToClaim", { claim: claim.id }), true),
      choice(msg("Refuse"), () => attempt(connection, "dropClaim", { claim: claim.id })),
    );
  }
  if (table.seats[seat]?.resigned) {
    return (
      !dismissed.includes("resigned") && banner("resigned", msg("You have resigned."), close("resigned"))
    );
  }
  if (table.seats[seat]?.bot) {
    const back = choice(msg("Take my seat back"), () => handOver(connection, seat, null), true);
    return banner("bot", msg("A bot is playing for you."), back);
  }
  for (const { against, for: ayes } of table.votes ?? []) {
    const [key, who] = [`vote ${against} ${ayes}`, listing(ayes.map((each) => table.names[each]))];
    if (ayes.includes(seat) || against === seat || dismissed.includes(key)) continue;
    const words =
      against === null
        ? msg("End the game with no result? For it: {who}.", { who })
        : msg("Let a bot play for {name}? For it: {who}.", { name: table.names[against], who });
    return banner(
      key,
      words,
      choice(msg("Agree"), () => attempt(connection, "vote", { against, agree: true }), true),
      close(key),
    );
  }
  return offer;
}
