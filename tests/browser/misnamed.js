// The controls whose name for a screen reader lacks a word that they show. It needs axe-core on the page.
// Figures and single letters are left out: a card's sums and an avatar's initial are pictures, told in other words.
() => {
  const words = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const shown = (node) => {
    if (node instanceof Text) return node.data;
    if (!node.checkVisibility?.() || node.matches(".visually-hidden, select, textarea")) return "";
    return [...node.childNodes].map(shown).join(" ");
  };
  const controls =
    "a[href], button, input, select, summary, textarea, [role=button], [role=link], [role=tab]";
  const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document;
  axe.setup();
  try {
    return [...scope.querySelectorAll(controls)]
      .filter((control) => control.checkVisibility() && !control.closest("[aria-hidden=true]"))
      .flatMap((control) => {
        const name = axe.commons.text.accessibleText(control);
        const visible = words([control, ...(control.labels ?? [])].map(shown).join(" "));
        const missing = visible.filter((word) => !name.toLowerCase().includes(word));
        const leaked = /^(true|false|null|undefined)$|\[object /.test(name);
        return missing.length || leaked ? [`The name "${name}" lacks the words: ${missing.join(" ")}`] : [];
      });
  } finally {
    axe.teardown();
  }
};
