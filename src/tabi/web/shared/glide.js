// Things that change place slide there, even from one parent to another.

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} root */
const gliders = (root) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-glide]")]);

/** @type {WeakMap<Element, Animation>} */
const running = new WeakMap();

/**
 * Run `change`, and slide each element with a `glide` id from where that id was before.
 * A new element with `data-glide-from="ID"` comes from where that other id was.
 * @param {Element} root
 * @param {() => void} change
 */
export function glide(root, change) {
  if (reducedMotion() || document.hidden) return change();
  const before = new Map(gliders(root).map((node) => [node.dataset.glide, node.getBoundingClientRect()]));
  change();
  const nodes = gliders(root);
  for (const node of nodes) running.get(node)?.cancel();
  const after = nodes.map((node) => node.getBoundingClientRect());
  const tokens = getComputedStyle(root);
  const duration = Number.parseFloat(tokens.getPropertyValue("--steady")) || 0;
  const easing = tokens.getPropertyValue("--ease") || "ease";
  nodes.forEach((node, at) => {
    const [from, to] = [before.get(node.dataset.glide) ?? before.get(node.dataset.glideFrom), after[at]];
    if (!from?.width || !to.width) return;
    const dx = from.left + from.width / 2 - to.left - to.width / 2;
    const dy = from.top + from.height / 2 - to.top - to.height / 2;
    if (Math.abs(dx) + Math.abs(dy) < 2) return;
    // Inside an SVG, lengths are in the drawing's units.
    const unit = (node.parentNode instanceof SVGGraphicsElement && node.parentNode.getScreenCTM()?.a) || 1;
    const scale = node instanceof HTMLElement ? from.width / to.width : 1;
    const start = { translate: `${dx / unit}px ${dy / unit}px`, scale: `${scale}`, offset: 0 };
    running.set(node, node.animate([start], { duration, easing }));
  });
}
