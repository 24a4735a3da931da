// The features that a stylesheet uses, by their names in MDN's data. A name that the data lacks is passed over.
import { parse, walk } from "css-tree";

/** "-webkit-mask" is ["-webkit-", "mask"]. */
const unprefixed = (name) => /^(-[a-z]+-)?(.*)$/.exec(name).slice(1);

/** The data groups units, and some syntax, under names of its own. */
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];
const COLOURS = /^(rgb|hsl|hwb|lab|lch|oklab|oklch|color)$/;

function functionFeatures({ name, children }, data) {
  const { types } = data.css;
  const groups = Object.keys(types).filter((group) => types[group][name]);
  const relative = COLOURS.test(name) && children.first?.name === "from";
  return [
    ...(types[name]
      ? [`css.types.${name}`]
      : groups.slice(0, 1).map((group) => `css.types.${group}.${name}`)),
    ...(relative ? [`css.types.color.${name}.relative_syntax`] : []),
  ];
}

/** `within` holds the node's nearest rule, at-rule and declaration. */
function featuresOf(node, within, data) {
  const property = within.declaration?.property;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(within.rule ? ["css.selectors.nesting"] : [])];
    case "Rule":
      return within.rule && within.rule !== node ? ["css.selectors.nesting"] : [];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Feature":
      return [`css.at-rules.${node.kind}.${node.name}`];
    case "FeatureFunction":
      return node.feature === "style" ? ["css.at-rules.container.style_queries_for_custom_properties"] : [];
    case "Function":
      return functionFeatures(node, data);
    case "Dimension":
      return [`css.types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    case "Identifier": {
      // The data dates a keyword of a property that has had a prefix from when the prefix went.
      const prefixed = within.block?.children.some((other) => other.property === `-webkit-${property}`);
      return property && !prefixed ? [`css.properties.${property}.${node.name}`] : [];
    }
    default:
      return [];
  }
}

/** Each use of a feature, with the prefixes under which its rule also writes it. */
export function cssFeatures(file, source, data) {
  const uses = [];
  const onParseError = ({ line, message }) =>
    uses.push({ file, line, fault: `${message}. Rules may not be nested.` });
  const tree = parse(source, { positions: true, parseCustomProperty: true, onParseError });
  walk(tree, function (node) {
    // What `@supports` asks about, and what it guards, is used only where it works.
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const place = { file, line: node.loc?.start.line };
    const property = (node.type === "Declaration" ? node : this.declaration)?.property;
    const name = property && unprefixed(property)[1];
    const prefixes = (this.block?.children.toArray() ?? [])
      .flatMap((other) => (other.property ? [unprefixed(other.property)] : []))
      .flatMap(([prefix, bare]) => (bare === name ? [prefix] : []));
    if (node.type === "Declaration") uses.push({ ...place, feature: `css.properties.${name}`, prefixes });
    for (const feature of featuresOf(node, this, data)) uses.push({ ...place, feature });
  });
  return uses;
}
