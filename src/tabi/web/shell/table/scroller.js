// A list that stays at its end as it grows, unless the reader has scrolled back.
import { element, h, render } from "/static/shared/dom.js";

/** @param {string} label */
export function scroller(label) {
  const node = element(h(".shell-scroller", { tabindex: 0, role: "region", "aria-label": label }));
  let following = true;
  node.addEventListener("scroll", () => {
    following = node.scrollHeight - node.scrollTop - node.clientHeight < 40;
  });
  return (/** @type {import("/static/shared/dom.js").Child} */ content) => {
    render(node, content);
    // Once it is in the document, which may be after this returns.
    queueMicrotask(() => following && node.scrollTo(0, node.scrollHeight));
    return node;
  };
}
