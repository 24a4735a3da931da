// How each event changes the picture, and for how many milliseconds the change is left to be seen.

/** @import { GameEvent, View, You } from "./types.js" */
/** @import { Picture } from "./stage.js" */

/** The last player to choose goes straight to the calling, with their card still pictured in their hand.
 * @param {You} you @param {number} card */
function leaveHand(you, card) {
  if (!you.face_down && you.hand.includes(card)) you.hand.splice(you.hand.indexOf(card), 1);
  you.face_down = null;
}

/** @param {Picture} picture @param {number} card @param {number[]} seats */
function* holdUp(picture, card, seats) {
  picture.played = { card, seats };
  yield 1100;
  picture.played = null;
}

/**
 * @param {Picture} picture
 * @param {GameEvent} event
 * @param {View} goal The view that these events lead to.
 * @param {number} mama The number of Mama Says No.
 * @returns {Generator<number, void, void>}
 */
export function* act(picture, event, goal, mama) {
  const { players } = picture;
  const offer = (/** @type {number[]} */ options) => {
    picture.options = options;
    for (const [seat, player] of players.entries())
      Object.assign(player, { vote: null, worth: goal.players[seat].worth });
    if (picture.you) picture.you.drawn = [];
  };
  picture.acting = [];
  switch (event.kind) {
    case "lead":
      Object.assign(picture, {
        phase: "research",
        leader: event.seat,
        round: event.round,
        acting: [event.seat],
      });
      return yield 400;
    case "offer":
      offer(event.options);
      picture.phase = "vote";
      return yield 500;
    case "vote":
      players[event.seat].vote = event.option;
      return yield 300;
    case "placed":
      picture.phase = "calling";
      return yield event.seats.length ? 900 : 500;
    case "called":
      Object.assign(picture, { phase: "calling", called: event.card });
      if (picture.you && event.seats.some((seat) => seat === picture.seat))
        leaveHand(picture.you, event.card);
      yield 400;
      return yield* holdUp(picture, event.card, event.seats);
    case "mama":
      if (event.seat === picture.seat && picture.you?.hand.includes(mama))
        picture.you.hand.splice(picture.you.hand.indexOf(mama), 1);
      return yield* holdUp(picture, mama, [event.seat]);
    case "coffee":
      picture.away = event.target;
      players[event.target].vote = null;
      return yield 1000;
    case "hype":
      yield 700;
      offer([]);
      Object.assign(picture, { phase: "hype", acting: [event.seat] });
      return yield 400;
    case "manly_voice":
      picture.loudest = event.seat;
      return yield 1000;
    case "chosen":
      Object.assign(picture, { phase: "decision", called: null, chosen: event.place });
      yield 1500;
      picture.plan.push(event.place);
      Object.assign(picture, { totals: event.totals, chosen: null, away: null, loudest: null });
      // After the last round the points hold the secrets, so they wait until those are shown.
      if (goal.phase !== "over") {
        for (const [seat, player] of players.entries()) player.points = goal.players[seat].points;
        picture.you = structuredClone(goal.you);
      }
      offer([]);
      return yield 500;
    case "reveal":
      picture.phase = "reveal";
      for (const [seat, player] of players.entries()) {
        Object.assign(player, { secret: event.secrets[seat], points: event.scores[seat] });
        yield 550;
      }
      return;
    case "tie":
      yield 700;
      picture.plan.push(event.place);
      picture.totals = event.totals;
      for (const [seat, player] of players.entries()) player.points = event.scores[seat];
      return yield 1200;
    case "cancelled":
    case "brainstorm":
    case "influence":
      return yield 1000;
    case "picked":
    case "aim":
    case "ideas":
      return yield 600;
  }
}
