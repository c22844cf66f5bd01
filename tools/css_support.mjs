// An ESLint rule that holds the stylesheets to MDN's data on one browser version.
// A newer feature is allowed inside @supports, where an older browser keeps the plain style.
import { createRequire } from "node:module";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Every feature that MDN lists below this one, with its name. */
function* descendants(feature) {
  for (const [name, child] of Object.entries(feature)) {
    if (name === "__compat") continue;
    yield [name, child];
    yield* descendants(child);
  }
}
const FUNCTIONS = new Map([...descendants(css.types)].reverse());

function unitFeature(unit) {
  const { length } = css.types;
  return unit.startsWith("cq") ? length.container_query_length_units : length[unit];
}

/** The prefixes under which the version has the feature; "" is no prefix. */
function prefixes(feature, { browser, version }) {
  const reached = (added) => parseFloat(String(added).replace("≤", "")) <= parseFloat(version);
  return [feature.__compat.support[browser]]
    .flat()
    .filter((entry) => reached(entry.version_added) && !reached(entry.version_removed) && !entry.flags)
    .map((entry) => entry.prefix ?? "");
}

export default {
  meta: { schema: [{ type: "object" }] },
  create(context) {
    const [target] = context.options;
    const { sourceCode } = context;
    function check(node, name, feature, hasPrefixed = (prefix) => !prefix) {
      if (target.harmless.includes(name.split(": ")[0])) return;
      if (!feature?.__compat || prefixes(feature, target).some(hasPrefixed)) return;
      if (sourceCode.getAncestors(node).some((outer) => outer.name === "supports")) return;
      context.report({ node, message: `${name} does not work in ${target.browser} ${target.version}.` });
    }
    return {
      Atrule: (node) => check(node, `@${node.name}`, css["at-rules"][node.name]),
      FeatureRange: (node) => check(node, "A range in a query", css["at-rules"].media.range_syntax),
      "Rule Rule, NestingSelector": (node) => check(node, "Nesting", css.selectors.nesting),
      "PseudoClassSelector, PseudoElementSelector": (node) =>
        check(node, `:${node.name}`, css.selectors[node.name]),
      Function: (node) => check(node, `${node.name}()`, css.types[node.name] ?? FUNCTIONS.get(node.name)),
      Dimension: (node) => check(node, `The unit ${node.unit}`, unitFeature(node.unit)),
      Declaration(node) {
        const { property, value } = node;
        const siblings = sourceCode.getParent(node).children ?? [];
        const declared = (prefix) => siblings.some((other) => other.property === prefix + property);
        check(node, property, css.properties[property], declared);
        const hasFallback = siblings.find((other) => other.property === property) !== node;
        for (const { type, name } of hasFallback ? [] : (value.children ?? []))
          if (type === "Identifier") check(node, `${property}: ${name}`, css.properties[property]?.[name]);
      },
    };
  },
};
