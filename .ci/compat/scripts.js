// The features that scripts and markup use, by their names in MDN's data. TypeScript tells whose member a name is.
import { resolve } from "node:path";
import { parse } from "acorn";
import ts from "typescript";

/** The oldest supported browsers parse all of ES2022. The script that tells older ones so must parse anywhere. */
function syntaxFaults(file, source) {
  const old = file.endsWith("too-old.js");
  try {
    parse(source, { ecmaVersion: old ? 5 : 2022, sourceType: old ? "script" : "module" });
    return [];
  } catch (error) {
    return [{ file, line: error.loc.line, fault: `${error.message}: this syntax is too new` }];
  }
}

const markup = (tag, attributes) => [
  `html.elements.${tag}`,
  ...attributes.flatMap((name) => [`html.global_attributes.${name}`, `html.elements.${tag}.${name}`]),
];

export function htmlFeatures(file, source) {
  return [...source.matchAll(/<([a-z]\w*)([^>]*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const attributes = rest.replace(/"[^"]*"/g, "").match(/[\w-]+/g) ?? [];
    const line = source.slice(0, index).split("\n").length;
    return markup(tag, attributes).map((feature) => ({ file, line, feature }));
  });
}

const namesIn = (object) => object.properties.flatMap((property) => property.name?.text ?? []);

/** `h("dialog.sheet", {popover: true})` and `addEventListener("scrollend", …)` name features in strings. */
function callFeatures({ expression, arguments: [first, second] }, data) {
  const called = (expression.name ?? expression).text;
  if (!first || !ts.isStringLiteralLike(first)) return [];
  const event = (name) => {
    const owner = ["Element", "HTMLElement", "Document", "Window"].find(
      (one) => data.api[one][`${name}_event`],
    );
    return owner ? [`api.${owner}.${name}_event`] : [];
  };
  if (called === "addEventListener") return event(first.text);
  if (called === "setAttribute" || called === "toggleAttribute") return markup("div", [first.text]);
  if (called !== "h") return [];
  const props = second && ts.isObjectLiteralExpression(second) ? namesIn(second) : [];
  const events = props.filter((name) => name.startsWith("on")).flatMap((name) => event(name.slice(2)));
  return [...markup(/^\w*/.exec(first.text)[0] || "div", props), ...events];
}

/** A global, or a member of one of the browser's own types. */
function nameFeatures(node, checker, program, data) {
  const { parent, text: name } = node;
  const taken = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
  const holder = taken ? parent.parent : parent.name === node && parent.expression;
  const type = holder && checker.getApparentType(checker.getTypeAtLocation(holder).getNonNullableType());
  const symbol = taken ? type.getProperty(name) : checker.getSymbolAtLocation(node);
  const declared = symbol?.declarations?.find((one) =>
    program.isSourceFileDefaultLibrary(one.getSourceFile()),
  );
  if (!declared) return [];
  // A mixin's members are listed under the interfaces that take it, so the holder's bases are tried too.
  const lineage = (one) => [one.symbol?.name, ...((one.target ?? one).getBaseTypes() ?? []).flatMap(lineage)];
  const owners = [declared.parent.name?.text, holder?.text, ...(type ? lineage(type) : [])]
    .flatMap(
      (owner) => owner?.replace(/^Readonly|Constructor$/, "").replace(/Iterator(Object)?$/, "Iterator") ?? [],
    )
    .flatMap((owner) => [
      `api.${owner}`,
      `javascript.builtins.${owner}`,
      `javascript.builtins.Intl.${owner}`,
    ]);
  const globals = holder ? [] : ["api.Window", "javascript.builtins", "api"];
  const known = (feature) => feature.split(".").reduce((at, part) => at?.[part], data)?.__compat;
  const members = [name, `${name}_static`, `${name.replace(/^on/, "")}_event`];
  const candidates = [...owners, ...globals].flatMap((owner) =>
    members.map((member) => `${owner}.${member}`),
  );
  return candidates.filter(known).slice(0, 1);
}

export function scriptFeatures(files, data) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve("."));
  const program = ts.createProgram(files, { ...options, lib: ["lib.esnext.full.d.ts"] });
  const checker = program.getTypeChecker();
  return files.flatMap((file) => {
    const source = program.getSourceFile(file);
    const uses = syntaxFaults(file, source.text);
    const visit = (node) => {
      const features = [
        ...(ts.isIdentifier(node) ? nameFeatures(node, checker, program, data) : []),
        ...(ts.isCallExpression(node) ? callFeatures(node, data) : []),
      ];
      for (const feature of features)
        uses.push({ file, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1, feature });
      ts.forEachChild(node, visit);
    };
    visit(source);
    return uses;
  });
}
