// The host's page: the server's address, version and disk use, and its backups.
import { h } from "/static/shared/dom.js";
import { ApiError } from "/static/shared/errors.js";
import { base } from "/static/shared/files.js";
import { fetchForHost } from "/static/shared/http/host.js";
import { icon } from "/static/shared/icons.js";
import { download, topBar } from "/static/shared/parts.js";
import { oneAtATime } from "/static/shared/requests.js";
import { stored } from "/static/shared/store.js";
import { locale, msg, plural, rich } from "/static/shared/words.js";
import { deadEnd, dotted, setTitle, showPage, startAfresh } from "../app.js";

/** @typedef {{name: string, bytes: number, made: number, damaged: boolean}} Backup */
/** @typedef {{address: string, version: string, database: string, bytes: number, free: number, keep: number,
 *   failure: string, backups: Backup[]}} Report */

/** The key is after the `#`, so no proxy's log has it, and the browser does not store it. @param {string} path */
async function ask(path) {
  const key = location.hash.match(/key=([\w-]+)/)?.[1] ?? "";
  const response = await fetchForHost(path, key).catch(() => null);
  if (response?.ok) return response;
  const problem = await response?.json().catch(() => null);
  const silence = msg("The server is not answering. Check your connection, and try again.");
  throw new ApiError(response?.status ?? 0, problem?.detail ?? silence);
}

/** @param {number} bytes */
function size(bytes) {
  const [unit, each] = bytes < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  return (bytes / each).toLocaleString(locale(), { style: "unit", unit, maximumFractionDigits: 1 });
}

/** @param {Report} report */
function facts({ address, version, database, bytes, free, backups }) {
  const link = address || location.origin + base;
  const rows = [
    [msg("Address for players"), h("a", { href: `${link}/` }, link)],
    [msg("Tabi version"), version],
    [msg("Space used by games"), size(bytes)],
    [msg("Space used by backups"), size(backups.reduce((sum, each) => sum + each.bytes, 0))],
    [msg("Free disk space"), size(free)],
    [msg("Database file"), h("code", database)],
  ];
  return h(
    "dl.panel",
    rows.map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );
}

const page = stored({ downloading: "" });

/** @param {Backup} backup @param {number} at */
function backupRow({ name, bytes, made, damaged }, at) {
  async function save() {
    page.downloading = name;
    try {
      download(`tabi-${name}`, await (await ask(`backups/${name}`)).blob());
    } finally {
      page.downloading = "";
    }
  }
  const when = new Date(made * 1000).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  const kind = /^[\d-]+(damaged)?\.db$/.test(name) ? msg("Daily") : msg("Before an upgrade");
  const about = dotted(kind, size(bytes), damaged && msg("Contains damaged games"));
  const props = { class: { primary: !at }, disabled: !!page.downloading, onclick: () => oneAtATime(save) };
  const words = page.downloading === name ? msg("Downloading…") : msg("Download");
  return h(
    "li",
    h("span", when, h("small.soft", about)),
    h("button.button.small", props, icon("download"), words),
  );
}

/** @param {Report} report */
function backupList({ keep, failure, backups }) {
  const daily = plural(
    keep,
    "Tabi makes a backup each day, and keeps the latest one.",
    "Tabi makes a backup each day, and keeps the latest {n}.",
  );
  const restoring = h("code", "tabi service install --bring FILE");
  return [
    h("h2", msg("Backups")),
    failure &&
      h(
        "p.fault",
        { role: "alert" },
        msg("Today's backup failed. Tabi tries again each hour."),
        " ",
        h("span", { lang: "en" }, failure),
      ),
    backups[0]?.damaged &&
      h(
        "p.fault",
        { role: "alert" },
        msg(
          "Some games are damaged and cannot be opened. The other games are still backed up, and the backups from before the damage are kept.",
        ),
      ),
    h("p", keep ? daily : msg("Daily backups are turned off.")),
    backups.length ? h("ul", backups.map(backupRow)) : h("p.soft", msg("There is no backup yet.")),
    h("p", msg("Keep a copy on another device, in case this server's disk fails.")),
    h(
      "p",
      rich(
        "To restore a backup, run {service} on the server. If you start Tabi with {serve}, use {plain} instead.",
        {
          service: restoring,
          serve: h("code", "tabi serve"),
          plain: h("code", "tabi restore FILE"),
        },
      ),
    ),
  ];
}

export async function showHost() {
  const title = msg("Your Tabi server");
  setTitle(title);
  addEventListener("hashchange", () => startAfresh());
  try {
    /** @type {Report} */
    const report = await (await ask("report")).json();
    const warning = rich(
      "Do not share this page's link or a backup: they reveal hidden cards. To replace the link, run {command}.",
      { command: h("code", "tabi host --replace") },
    );
    await showPage(() => [
      topBar(),
      h("main.page.stacked.shell-host", h("h1", title), h("p", warning), facts(report), backupList(report)),
    ]);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    deadEnd(msg("This page is for the server's host"), error.message);
  }
}
