// A link, to copy, share or scan.

import { element, h, render } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { announce, toast } from "/static/shared/notices.js";
import { msg, msgAs, rich } from "/static/shared/words.js";

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The clipboard API is missing on plain HTTP, which is how a home network reaches the server.
    field.select();
    return document.execCommand("copy");
  }
}

/**
 * @param {string} path What it leads to, on this server.
 * @param {(() => Promise<import("/static/shared/transport-types.js").Invitation>) | null} ask For its QR code,
 *   and an address that others can reach.
 * @param {boolean} [isPrivate]
 */
export function invitation(path, ask, isPrivate = false) {
  const node = element(h(".shell-invite"));
  const label = isPrivate ? msg("Your sign-in link") : msg("Invite link");
  const onfocus = () => field.select();
  const field = /** @type {HTMLInputElement} */ (
    element(h("input.input", { readonly: true, "aria-label": label, onfocus }))
  );
  let invite = { link: location.origin + pageAddress(path), qr: "", local: false };
  let copied = false;

  async function onCopy() {
    if (!(await copy(field))) return toast(msg("The link is selected. Copy it from there."));
    announce(msg("Link copied."));
    show(true);
    setTimeout(() => show(false), 2500);
  }

  function show(justCopied = copied) {
    copied = justCopied;
    field.value = invite.link;
    const share = () => navigator.share({ url: field.value }).catch(() => {});
    const buttons = h(
      ".row",
      h(
        "button.button",
        { type: "button", onclick: onCopy },
        icon(copied ? "check" : "copy"),
        copied ? msg("Copied") : msg("Copy link"),
      ),
      "share" in navigator &&
        h("button.button", { type: "button", onclick: share }, icon("share"), msgAs("a link", "Share")),
    );
    const code = invite.qr && h("img", { src: invite.qr, alt: msg("QR code of the link") });
    const warning = rich(
      "This link works on this computer only. For friends on your network, start Tabi with {flag}",
      { flag: h("code", "--host 0.0.0.0") },
    );
    render(
      node,
      ask && h(".shell-qr", code),
      h(".shell-link", field, buttons),
      invite.local && h("p.soft.shell-small", warning),
    );
  }

  show();
  ask?.().then(
    (answer) => {
      invite = answer;
      show();
    },
    () => {}, // The address of this page is already shown, and will do.
  );
  return node;
}
