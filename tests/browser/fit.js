// What a player would frown at in a table's layout. It asks the page what is really at each thing's place.
(/** @type {{about: string[], answers: string, whole: string[], mayScroll: boolean}} */ asked) => {
  const { about, answers, whole, mayScroll } = asked;
  const SMALLEST_TEXT = 11;
  const SMALLEST_TARGET = 24;
  const faults = [];
  const name = (node) => `${node.getAttribute("class")} "${node.textContent.trim().slice(0, 30)}"`;
  const hidden = (node) => {
    if (!node.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return true;
    for (; node; node = node.parentElement) if (getComputedStyle(node).clipPath === "inset(50%)") return true;
    return false;
  };
  const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => !hidden(node));

  // What takes no taps can still hide things, or be hidden.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important; scroll-behavior: auto !important }");
  solid.insertRule(".play-more, .play-more * { pointer-events: none !important }");
  document.adoptedStyleSheets = [solid];

  function inView(node) {
    if (mayScroll) node.scrollIntoView({ block: "center" });
    if (mayScroll && area.contains(node) && node.offsetHeight > area.offsetHeight) return;
    const { left, right, top, bottom, width, height } = node.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const spots = [
      [x, y],
      [x, top + 3],
      [x, bottom - 3],
      [left + 3, y],
      [right - 3, y],
    ];
    const over = spots.map((spot) => document.elementFromPoint(...spot)).find((hit) => !node.contains(hit));
    if (over !== undefined)
      faults.push(`${name(node)} is ${over ? `under ${name(over)}` : "off the screen"}`);
  }

  /** Whether some of a text lies outside `box`, the window's sides, or anything that hides its overflow. */
  function clipped(text, box) {
    const range = new Range();
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter((line) => line.width > 1);
    const beside = ({ left, right }) => lines.some((line) => line.left < left - 1 || line.right > right + 1);
    // A font's box is taller than its letters, so a quarter of it may be outside.
    const beyond = ({ top, bottom }) =>
      lines.some((line) => Math.max(top - line.top, line.bottom - bottom) > line.height / 4);
    for (let node = text.parentElement; node; node = node.parentElement) {
      const { display, overflowX, overflowY, textOverflow } = getComputedStyle(node);
      if (display === "contents") continue;
      const edges = node.getBoundingClientRect();
      if (textOverflow === "ellipsis" && node.scrollWidth > node.clientWidth) return true;
      if ((node === box || /hidden|clip/.test(overflowX)) && beside(edges)) return true;
      if (/auto|scroll/.test(overflowY)) break;
      if ((node === box || /hidden|clip/.test(overflowY)) && beyond(edges)) return true;
    }
    return beside({ left: 0, right: innerWidth });
  }

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("The window scrolls");
  const scrolls = (node) => node.scrollHeight > node.clientHeight + 6;
  const [area, dock] = [".play-area", ".dock"].map((part) => document.querySelector(part));
  if (scrolls(dock)) faults.push("The dock scrolls");
  if (scrolls(area) && !mayScroll)
    faults.push(`The table scrolls by ${area.scrollHeight - area.clientHeight}`);
  if (scrolls(area) && !area.scrollTop && !all(".play-more").length)
    faults.push("Nothing shows that it scrolls");

  for (const selector of [...about, answers]) {
    if (!all(selector).length) faults.push(`There is no ${selector}`);
    all(selector).forEach(inView);
  }
  all(".prompt, .shell-note").forEach(inView);
  for (const answer of all(answers)) {
    const { width, height } = answer.getBoundingClientRect();
    if (Math.min(width, height) < SMALLEST_TARGET) faults.push(`${name(answer)} is too small to tap`);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    const { fontSize, textOverflow } = getComputedStyle(holder);
    const size = Number.parseFloat(fontSize);
    if (!texts.currentNode.data.trim() || !size || hidden(holder)) continue;
    const { width } = holder.getBoundingClientRect();
    const scale =
      holder.getScreenCTM?.().a ?? (holder.offsetWidth > 4 ? (width + 1) / holder.offsetWidth : 1);
    if (size * Math.min(scale, holder.getScreenCTM ? scale : 1) < SMALLEST_TEXT - 0.01)
      faults.push(`${name(holder)} has text of ${(size * scale).toFixed(1)} px`);
    if (textOverflow === "ellipsis" && holder.scrollWidth > holder.clientWidth && width < 3 * size)
      faults.push(`${name(holder)} is cut to a letter or two`);
    const box = whole.length && holder.closest(whole.join());
    if (box && clipped(texts.currentNode, box)) faults.push(`${name(holder)} is clipped`);
  }

  area.scrollTop = 0;
  document.adoptedStyleSheets = [];
  return [...new Set(faults)];
};
