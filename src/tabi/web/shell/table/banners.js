// The one thing round the game that most needs a player's eye, in a strip above the table.
import { element, h, render } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { saved } from "/static/shared/storage.js";
import { listing, msg, sentences } from "/static/shared/words.js";
import { notifyOffer } from "../person/notify-switch.js";
import { attempt, attemptAfterGrace, handOver, hasSay, isHere, LIMITED } from "./players.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Connection } from "./connection.js" */

const strip = element(h(".shell-banner-strip"));
new ResizeObserver(([{ contentRect }]) =>
  document.documentElement.style.setProperty("--banner-height", `${contentRect.height}px`),
).observe(strip);

/** The strip, which has no height while there is no banner. @param {Connection} connection */
export function drawBanner(connection) {
  render(strip, topBanner(connection));
  return strip;
}

/** @param {string} key @param {Child} words @param {...Child} buttons */
const banner = (key, words, ...buttons) =>
  h(".shell-banner", { key, role: "status" }, h("p", words), buttons);

/** @param {string} words @param {() => unknown} onclick */
const choice = (words, onclick, primary = false) =>
  h("button.button.small", { class: { primary }, "data-once": true, onclick }, words);

/** A request for the reader's own seat comes first. While a player is connected, only they can give theirs away.
 * @param {Connection} connection */
function claimBanner(connection) {
  const { claims = [], seat, seats, names } = connection.table;
  const claim =
    claims.find((each) => each.seat === seat) ?? claims.find((each) => !isHere(connection, each.seat));
  if (!claim) return null;
  const said = { name: claim.name, bot: names[claim.seat] };
  const words = !seats[claim.seat]?.person
    ? msg("{name} is asking to take over from {bot}.", said)
    : claim.seat === seat
      ? msg("Another device is asking to use your seat. Approve only if it is yours.")
      : msg("Someone is asking to use {name}'s seat. Approve only if you know that it is {name}.", said);
  return banner(
    `claim ${claim.id}`,
    words,
    choice(msg("Approve"), () => attemptAfterGrace(connection, "agreeToClaim", { claim: claim.id }), true),
    choice(msg("Decline"), () => attempt(connection, "dropClaim", { claim: claim.id })),
  );
}

/** @param {Connection} connection */
function topBanner(connection) {
  const { table, trouble, pending } = connection;
  if (trouble) {
    const cause = trouble.status ? msg("The server is having trouble.") : msg("You are offline.");
    const next = pending ? msg("Your move will be sent again.") : msg("Reconnecting…");
    return banner("trouble", [icon("offline"), " ", sentences(cause, next)]);
  }
  const waits =
    table.pace === "slow" && table.seat !== null && table.status !== "over" && !table.moves.length;
  const offer = waits ? notifyOffer(".shell-banner", msg("Get a notification when it is your turn?")) : null;
  const dismissed = saved.dismissed(table.table).get();
  const dismiss = (/** @type {string} */ key) => () =>
    saved.dismissed(table.table).set([...dismissed.slice(-10), key]);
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
      choice(msg("Remove that device"), () => attempt(connection, "throwOut"), true),
      choice(msg("That is me"), dismiss(given)),
    );
  }
  if (table.status === "over") return null;
  const claim = hasSay(table) && claimBanner(connection);
  if (claim) return claim;
  if (table.seats[seat]?.resigned) {
    return (
      !dismissed.includes("resigned") && banner("resigned", msg("You have resigned."), close("resigned"))
    );
  }
  if (table.limited && !dismissed.includes("limited")) return banner("limited", LIMITED, close("limited"));
  const botPlays = !!table.seats[seat]?.bot;
  for (const { against, for: ayes } of (hasSay(table) && table.votes) || []) {
    // Whoever has a bot playing for them still votes on ending the game, but on nothing else.
    if (botPlays && against !== null) continue;
    const [key, who] = [`vote ${against} ${ayes}`, listing(ayes.map((each) => table.names[each]))];
    if (ayes.includes(seat) || against === seat || dismissed.includes(key)) continue;
    const words =
      against === null
        ? msg("End the game with no result? In favour: {who}.", { who })
        : msg("Let a bot play for {name}? In favour: {who}.", { name: table.names[against], who });
    return banner(
      key,
      words,
      choice(msg("Agree"), () => attempt(connection, "vote", { against, agree: true }), true),
      close(key),
    );
  }
  if (!botPlays) return offer;
  const back = choice(msg("Take over from the bot"), () => handOver(connection, seat, null), true);
  return banner("bot", msg("A bot is playing for you."), back);
}
