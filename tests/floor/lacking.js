// Finds the CSS that the browsers in browsers.json lack, by MDN's compatibility data.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const FLOOR = JSON.parse(readFileSync(new URL("browsers.json", import.meta.url), "utf8"));

/** Polish: a browser that ignores one of these still shows and plays everything. */
const OPTIONAL = new Set([
  "accent-color",
  "cursor",
  "font-family",
  "forced-color-adjust",
  "overflow-anchor",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
  "-webkit-tap-highlight-color",
  "-webkit-text-size-adjust",
  "-webkit-touch-callout",
]);

/** Every function and other type of value, by name, however deep the data keeps it. */
function typesIn(tree) {
  const branches = Object.entries(tree).filter(([name]) => name !== "__compat");
  return Object.assign({}, ...branches.map(([, branch]) => typesIn(branch)), Object.fromEntries(branches));
}
const TYPES = { ...css.properties["grid-template-columns"], ...typesIn(css.types) };

/** A prefixed property counts where the same rule has it too. */
function browsersWithout(feature, prefixes) {
  const supports = (entry, version) =>
    Number.parseFloat(String(entry.version_added).replace("≤", "")) <= version &&
    !(Number.parseFloat(entry.version_removed) <= version) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || prefixes.includes(entry.prefix));
  return Object.entries(FLOOR)
    .filter(([name, version]) => ![feature.__compat.support[name]].flat().some((e) => supports(e, version)))
    .map(([name]) => name);
}

/** The features that one node uses, as [name, data, prefixes]. No data means that it is unknown. */
function features(node, { declaration, rule }) {
  if (OPTIONAL.has((declaration ?? node).property)) return [];
  const known = (name, data) => (data?.__compat ? [[name, data]] : []);
  switch (node.type) {
    case "Declaration": {
      if (node.property.startsWith("--")) return [];
      const name = node.property.replace(/^-webkit-/, "");
      const isTwinned = rule?.block.children.some((other) => other.property === `-webkit-${name}`);
      return [[name, css.properties[name], isTwinned ? ["-webkit-"] : []]];
    }
    case "Identifier":
      return known(node.name, css.properties[declaration?.property]?.[node.name]);
    case "Function":
      return [
        [`${node.name}()`, TYPES[node.name]],
        ...(node.children.first?.name === "from" ? [["from", TYPES.rgb.relative_syntax]] : []),
      ];
    case "Dimension":
      return known(node.unit, css.types.length[node.unit]);
    case "PseudoElementSelector":
      // A slider's thumb has no standard name. Each engine has its own, and skips the rule for the other's.
      if (/^-(webkit-slider|moz-range)-thumb$/.test(node.name)) return [];
      return [[`:${node.name}`, css.selectors[node.name]]];
    case "PseudoClassSelector":
      return [[`:${node.name}`, css.selectors[node.name]]];
    case "Atrule":
      return [
        [`@${node.name}`, css["at-rules"][node.name]],
        ...(rule ? [["nesting", css.selectors.nesting]] : []),
      ];
    case "Feature":
      return [[node.name, css["at-rules"].media[node.name.replace(/^(min|max)-/, "")]]];
    case "NestingSelector":
      return [["nesting", css.selectors.nesting]];
    default:
      return [];
  }
}

/** A line for each feature that would raise the floor. */
export function lacking(styles) {
  const faults = [];
  const tree = parse(styles, {
    positions: true,
    parseCustomProperty: true,
    // The parser reads a nested rule as a broken declaration.
    onParseError: (error) => faults.push(`line ${error.line}: ${error.message}`),
  });
  walk(tree, function (node) {
    for (const [name, data, prefixes = []] of features(node, this)) {
      const browsers = data ? browsersWithout(data, prefixes).join(", ") : "the compatibility data";
      if (browsers) faults.push(`line ${node.loc.start.line}: ${name} is not in ${browsers}`);
    }
  });
  return faults;
}
