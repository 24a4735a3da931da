// All that a page says to the eye or the ear, hidden or not, as pairs of a place and its words.
() => {
  const attributes = [
    "aria-label",
    "aria-description",
    "aria-roledescription",
    "aria-valuetext",
    "alt",
    "label",
    "placeholder",
    "title",
    "data-explain",
  ];
  const said = [
    ["the title", document.title],
    ...(window.announced ?? []).map((text) => ["announced", text]),
  ];
  for (const node of document.querySelectorAll("body, body :not(script, style, noscript, [lang])")) {
    const place = [node.localName, ...node.classList].join(".");
    for (const child of node.childNodes) if (child instanceof Text) said.push([place, child.data]);
    for (const name of attributes) said.push([`${place}[${name}]`, node.getAttribute(name) ?? ""]);
    for (const part of ["::before", "::after"]) {
      const strings = getComputedStyle(node, part).content.matchAll(/(?<!url\()"((?:[^"\\]|\\.)*)"/g);
      for (const [, text] of strings) said.push([place + part, text]);
    }
  }
  return said.filter(([, text]) => text.trim());
};
