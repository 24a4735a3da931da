// How each event changes the picture, and for how many milliseconds the change is left to be seen.

/** The last player to choose goes straight to the calling, with their card still pictured in their hand.
 * @param {any} you @param {number} card */
function leaveHand(you, card) {
  if (!you.face_down && you.hand.includes(card)) you.hand.splice(you.hand.indexOf(card), 1);
  you.face_down = null;
}

/**
 * @param {any} picture
 * @param {import("/static/shared/playback.js").Happening} event
 * @param {any} goal The view that these events lead to.
 * @returns {Generator<number, void, void>}
 */
export function* act(picture, [kind, seat, ...details], goal) {
  const offer = (/** @type {number[]} */ options) => {
    picture.options = options;
    for (const player of picture.players) player.vote = null;
    if (picture.you) picture.you.drawn = [];
  };
  picture.acting = [];
  switch (kind) {
    case "lead":
      Object.assign(picture, { phase: "research", leader: seat, round: details[0], acting: [seat] });
      return yield 400;
    case "offer":
      offer(details);
      picture.phase = "vote";
      return yield 500;
    case "vote":
      picture.players[seat].vote = picture.options.indexOf(details[0]);
      return yield 300;
    case "placed":
      picture.phase = "calling";
      return yield details.length ? 900 : 500;
    case "called":
      Object.assign(picture, { phase: "calling", called: details[0] });
      if (details.slice(1).includes(picture.seat)) leaveHand(picture.you, details[0]);
      return yield 1200;
    case "coffee":
      picture.away = details[0];
      picture.players[details[0]].vote = null;
      return yield 1000;
    case "hype":
      yield 700;
      offer([]);
      Object.assign(picture, { phase: "hype", acting: [seat] });
      return yield 400;
    case "manly_voice":
      picture.loudest = seat;
      return yield 1000;
    case "chosen":
      Object.assign(picture, { phase: "decision", called: null, chosen: details[0] });
      yield 1500;
      picture.plan.push(details[0]);
      offer([]);
      Object.assign(picture, {
        chosen: null,
        away: null,
        loudest: null,
        you: goal.you && { ...goal.you, drawn: [] },
      });
      return yield 500;
    case "reveal":
      picture.phase = "reveal";
      for (const [at, player] of picture.players.entries()) {
        player.secret = goal.players[at].secret;
        yield 550;
      }
      return;
    case "tie":
      yield 700;
      picture.plan.push(details[0]);
      return yield 1200;
    case "mama":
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
