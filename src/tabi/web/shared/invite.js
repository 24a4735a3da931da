// A link, to copy, share or scan.

import { h } from "./dom.js";
import { pageAddress } from "./files.js";
import { icon } from "./icons.js";
import { announce, toast } from "./notices.js";
import { copy } from "./share.js";
import { Stored } from "./store.js";
import { msg, msgAs, rich } from "./words.js";

export class Invite extends Stored {
  qr = "";
  local = false;
  copied = false;

  /**
   * @param {string} path What it leads to, on this server.
   * @param {Promise<import("./api-types.js").Invitation> | null} answer With its QR code,
   *   and an address that others can reach. If none comes, the address of this page will do.
   */
  constructor(path, answer, isPrivate = false) {
    super();
    this.path = path;
    this.link = location.origin + pageAddress(path);
    this.hasCode = !!answer;
    this.label = isPrivate ? msg("Your sign-in link") : msg("Invite link");
    answer?.then(({ link, qr, local }) => Object.assign(this, { link, qr, local })).catch(() => {});
  }

  #copy = async (/** @type {any} */ { target }) => {
    if (!(await copy(target.closest(".shell-link").querySelector("input"))))
      return toast(msg("The link is selected. Copy it with your keyboard or the menu."));
    announce(msg("Link copied."));
    this.copied = true;
    setTimeout(() => (this.copied = false), 2500);
  };

  draw() {
    const { link, qr, copied } = this;
    const onfocus = (/** @type {any} */ event) => event.target.select();
    const field = h("input.input", { readonly: true, "aria-label": this.label, value: link, onfocus });
    const share = () => navigator.share({ url: link }).catch(() => {});
    const buttons = h(
      ".row",
      h(
        "button.button",
        { type: "button", onclick: this.#copy },
        icon(copied ? "check" : "copy"),
        copied ? msg("Copied") : msg("Copy link"),
      ),
      "share" in navigator &&
        h("button.button", { type: "button", onclick: share }, icon("share"), msgAs("a link", "Share")),
    );
    const warning = h(
      "details.shell-more",
      h("summary", msg("This link works on this computer only")),
      h(
        "p.soft.shell-small",
        rich("For friends on your network, start Tabi with {flag}", { flag: h("code", "--host 0.0.0.0") }),
      ),
    );
    return h(
      ".shell-invite",
      this.hasCode && h(".shell-qr", qr && h("img", { src: qr, alt: msg("QR code of the link") })),
      h(".shell-link", field, buttons),
      this.local && warning,
    );
  }
}
