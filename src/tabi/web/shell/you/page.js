// The page "You": a person's record in each game, and their passport.
import { h } from "/static/shared/dom.js";
import { segments, topBar } from "/static/shared/parts.js";
import { fetched } from "/static/shared/requests.js";
import { saved } from "/static/shared/storage.js";
import { stored, whenChanged } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { msg, msgAs } from "/static/shared/words.js";
import { setTitle, showPage } from "../app.js";
import { pending, titleOf } from "../club/parts.js";
import { passport } from "./passport.js";
import { gameRecord } from "./record.js";

/** While the record is not complete, it is asked for again, for about five minutes at most. */
const [AGAIN_MS, MOST_ASKED] = [1000, 300];

export async function showYou() {
  const title = msgAs("the page of one's own results", "You");
  setTitle(title);
  const games = await transport.ask("games");
  const page = stored({ tab: "", asked: 0 });
  const latest = fetched(
    () => [page.asked],
    () => transport.ask("myRecord"),
  );
  whenChanged(
    () => [latest.asking],
    () => {
      if (!latest.asking && latest.value?.complete === false && page.asked < MOST_ASKED)
        setTimeout(() => page.asked++, AGAIN_MS);
    },
  );

  function content() {
    if (!latest.value) return pending(latest);
    const lastPlayed = (/** @type {typeof records[0]} */ { scores, puzzles }) =>
      scores.at(-1)?.finished ?? (puzzles ? 1 : 0);
    const { games: records, complete } = latest.value;
    const tab = page.tab || records.toSorted((a, b) => lastPlayed(b) - lastPlayed(a))[0].game;
    /** @type {[string, string][]} */
    const tabs = records.map(({ game }) => [game, titleOf(games, game)]);
    const shown = records.find(({ game }) => game === tab);
    return [
      segments(msg("Show"), [...tabs, [" passport", msg("Passport")]], tab, (chosen) => (page.tab = chosen)),
      !complete && h("p.soft", { role: "status" }, msg("Some results are still being worked out…")),
      shown ? gameRecord(shown) : passport(records, games),
    ];
  }

  const name = saved.name.get();
  await showPage(() => [
    topBar(),
    h("main.page.stacked.shell-you", h("h1", title, name && h("bdi.soft", name)), content()),
  ]);
}
