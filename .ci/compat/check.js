// Holds every page's CSS, JavaScript and HTML to the oldest browsers that Tabi supports, by MDN's data.
// `node .ci/compat/check.js [FILE ...]`. The ready-made linters know nothing of types, and so pass `list.toSorted()`.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { htmlFeatures, scriptFeatures } from "./scripts.js";
import { cssFeatures } from "./styles.js";

/** `shell/too-old.js` tests for the features that these versions were the first to have. */
const OLDEST = { safari_ios: 16.4, safari: 16.4, chrome: 111, firefox: 125, samsunginternet_android: 22 };

/** What may be used although one of them lacks it, and what that browser does instead. */
const HARMLESS = {
  "api.Navigator.share": "the button is not offered",
  "api.Navigator.vibrate": "the phone keeps still",
  "api.Navigator.wakeLock": "a television may go to sleep",
  "api.Notification.tag": "Safari keeps it but replaces nothing, so we close the earlier one",
  "api.WakeLock.request": "a television may go to sleep",
  "api.Window.beforeinstallprompt_event": "it is installed from the browser's own menu",
  "css.at-rules.page": "paper has the browser's own margins",
  "css.properties.cursor": "a phone has no cursor",
  "css.properties.grid-template-rows.subgrid": "neighbours' rows do not line up",
  "css.properties.text-size-adjust": "only iOS needs it, and has it",
  "css.properties.text-wrap": "lines break as usual",
  "css.properties.word-break.auto-phrase": "Japanese breaks between any two letters",
};

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether a browser has a feature under that prefix. One with known gaps counts. */
function supports(statements, version, prefix) {
  return [statements].flat().some((one) => {
    const [from, to] = [one.version_added, one.version_removed].map((at) => Number(`${at}`.replace("≤", "")));
    return (
      one.prefix === prefix && !one.flags && !one.alternative_name && from <= version && !(to <= version)
    );
  });
}

/** The browsers that lack a feature, both as it is and under each prefix that is written beside it. */
function lacking({ feature, prefixes = [undefined] }) {
  const support = feature.split(".").reduce((node, name) => node?.[name], data)?.__compat?.support;
  if (!support || Object.keys(HARMLESS).some((name) => `${feature}.`.startsWith(`${name}.`))) return [];
  return Object.entries(OLDEST)
    .filter(([browser, version]) => !prefixes.some((prefix) => supports(support[browser], version, prefix)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

function ourFiles() {
  const command = ["ls-files", "--cached", "--others", "--exclude-standard", "src", "examples"];
  return execFileSync("git", command, { encoding: "utf8" }).split("\n").filter(existsSync);
}

const files = process.argv.length > 2 ? process.argv.slice(2) : ourFiles();
const ending = (suffix) => files.filter((file) => file.endsWith(suffix));
const uses = [
  ...ending(".css").flatMap((file) => cssFeatures(file, readFileSync(file, "utf8"), data)),
  ...ending(".html").flatMap((file) => htmlFeatures(file, readFileSync(file, "utf8"))),
  ...scriptFeatures(ending(".js"), data),
];
const faults = uses.flatMap((use) => {
  const browsers = use.fault ? [] : lacking(use);
  const fault = use.fault ?? (browsers.length && `${use.feature} is not in ${browsers.join(", ")}`);
  return fault ? `${use.file}:${use.line}: ${fault}` : [];
});
if (faults.length) {
  console.error([...new Set(faults)].join("\n"));
  console.error("Do without, add the prefixed form, or list it under HARMLESS in .ci/compat/check.js.");
  process.exitCode = 1;
}
