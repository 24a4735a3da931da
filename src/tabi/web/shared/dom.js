// Describe a page with `h`, and `render` changes only what differs, so focus, scroll and hover survive.
// Strings are always text, never markup.
import { placed } from "./files.js";
import { isolated } from "./words.js";
import "./taps.js";

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: Leaf[]}} Shape */
/** @typedef {Shape | Node | string} Leaf */
/** @typedef {Leaf | number | boolean | null | undefined | readonly any[]} Child */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked"]);
const ALIASES = /** @type {Record<string, string>} */ ({
  glide: "data-glide",
  explain: "data-explain",
  defaultValue: "value",
});

/** What each node that `render` made was last drawn from. @type {WeakMap<Node, Shape | string>} */
const drawn = new WeakMap();

/**
 * `h("button.card", {key: id, class: {picked}, onclick}, "Text")`. The props may be left out.
 * @param {string} selector A tag, a tag with classes, or classes alone for a div.
 * @param {Props | Child} [props]
 * @param {...Child} children
 * @returns {Shape}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const given = /** @type {any} */ (props);
  const isProps = given?.constructor === Object && !(given.tag && given.children);
  const own = isProps ? { ...given } : {};
  own.class = classNames([classes, own.class]) || null;
  return { tag: tag || "div", props: own, children: leaves(isProps ? children : [given, children]) };
}

/** @param {any} value @returns {string} */
function classNames(value) {
  if (Array.isArray(value)) return value.map(classNames).filter(Boolean).join(" ");
  if (value && typeof value === "object") return classNames(Object.keys(value).filter((name) => value[name]));
  return value || "";
}

/** @param {readonly any[]} children @returns {Leaf[]} */
function leaves(children) {
  const shown = children
    .flat(20)
    .filter((child) => child != null && typeof child !== "boolean" && child !== "");
  const text = shown.length > 1 ? isolated : String;
  return shown.map((child) => (typeof child === "object" ? child : text(String(child))));
}

/**
 * Make `root` hold these children. A real node among them is put in place and otherwise left alone.
 * @param {Element} root
 * @param {...Child} children
 */
export function render(root, ...children) {
  const focused = document.activeElement;
  const held = focused !== root && root.contains(focused);
  const byKeyboard = held && focused?.matches(":focus-visible");
  patchChildren(root, leaves(children));
  if (held && focused instanceof HTMLElement && focused.isConnected && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
  if (byKeyboard && (!focused?.isConnected || focused.matches(":disabled"))) owed = root;
  payFocus();
}

/** Where the keyboard's place was lost. It comes back as soon as there is something to do there. */
let owed = /** @type {Element | null} */ (null);
addEventListener("pointerdown", () => (owed = null), true);
addEventListener("focusin", () => (owed = null), true);

function payFocus() {
  const next = owed?.querySelector("[data-focus]:not(:disabled, [hidden])");
  if (next instanceof HTMLElement || next instanceof SVGElement) next.focus();
}

/**
 * A real element, made once.
 * @param {Shape} shape
 * @returns {HTMLElement}
 */
export function element(shape) {
  return /** @type {HTMLElement} */ (patch(create(shape, false), shape));
}

/** @param {Shape | string} leaf @param {boolean} inSvg */
function create(leaf, inSvg) {
  if (typeof leaf === "string") return document.createTextNode("");
  return inSvg || leaf.tag === "svg"
    ? document.createElementNS(SVG, leaf.tag)
    : document.createElement(leaf.tag);
}

/** Nodes are reused for shapes with the same tag and key; without a key, the same tag and first class. */
function identity(/** @type {Shape | string} */ leaf) {
  if (typeof leaf === "string") return "#text";
  const key = leaf.props.key ?? leaf.props.glide;
  return key == null ? `${leaf.tag}.${leaf.props.class?.split(" ", 1)[0] ?? ""}` : `${leaf.tag}#${key}`;
}

/** @param {Element} parent @param {Leaf[]} wanted */
function patchChildren(parent, wanted) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const last = drawn.get(node);
    if (last === undefined || adopted.has(node)) continue;
    const id = identity(last);
    if (!spare.get(id)?.push(node)) spare.set(id, [node]);
  }
  const inSvg = parent.namespaceURI === SVG && parent.localName !== "foreignObject";
  const nodes = wanted.map((leaf) => {
    if (!(leaf instanceof Node))
      return patch(spare.get(identity(leaf))?.shift() ?? create(leaf, inSvg), leaf);
    adopted.add(leaf);
    return leaf;
  });
  // Removing first means that a node which keeps its order is never moved.
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** Real nodes that were handed in. They belong to their maker, and are never reused for a shape. */
const adopted = new WeakSet();

/** @param {Node} node @param {Shape | string} leaf */
function patch(node, leaf) {
  const last = drawn.get(node);
  if (last === leaf) return node;
  drawn.set(node, leaf);
  if (typeof leaf === "string") {
    node.nodeValue = leaf;
    return node;
  }
  const target = /** @type {HTMLElement} */ (node);
  const before = typeof last === "object" ? last.props : {};
  for (const name of new Set([...Object.keys(before), ...Object.keys(leaf.props)])) {
    if (!LIVE.has(name) && before[name] !== leaf.props[name])
      setProp(target, name, leaf.props[name], before[name]);
  }
  patchChildren(target, leaf.children);
  // After the children, so that a select has its options; against the element, which the user may have changed.
  for (const name of LIVE) {
    const value = leaf.props[name];
    if (value == null || String(Reflect.get(target, name)) === String(value)) continue;
    if (name in target) Reflect.set(target, name, value);
    else target.setAttribute(name, value);
  }
  return node;
}

/** Whether "true" and "false" are values of this attribute, and not words to read out. @param {string} name */
const isState = (name) => /^aria-(?!label|describedby|description|valuetext)/.test(name);

/** @param {HTMLElement} target @param {string} name @param {any} value @param {any} before */
function setProp(target, name, value, before) {
  if (name === "key") return;
  if (name === "style") {
    // Through the style object, which the content security policy allows; a style attribute it does not.
    for (const property of Object.keys({ ...before, ...value })) {
      target.style.setProperty(property, String(value?.[property] ?? ""));
    }
  } else if (name.startsWith("on")) {
    if (typeof before === "function") target.removeEventListener(name.slice(2), before);
    if (typeof value === "function") target.addEventListener(name.slice(2), value);
  } else if (value == null || (value === false && !isState(name))) {
    target.removeAttribute(ALIASES[name] ?? name);
  } else if (name === "src" || name === "href") {
    target.setAttribute(name, placed(String(value), name === "src" || target.localName !== "a"));
  } else {
    target.setAttribute(ALIASES[name] ?? name, value === true && !isState(name) ? "" : value);
  }
}
