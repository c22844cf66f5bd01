// A Prettier plugin that lays out html`...` templates as Prettier lays out JSX.
// Prettier's own HTML formatter turns spaces into line breaks, which htm then drops from the page.
// This one follows htm's rules, and writes ${" "} where a line has to end in a space.
import { doc } from "prettier";
import * as babel from "prettier/plugins/babel";
import * as estree from "prettier/plugins/estree";

const { fill, group, ifBreak, indent, join, line, softline } = doc.builders;

/** Stands for an expression while the markup is parsed. */
const HOLE = "\uE000";
const TOKENS = /<(?:"[^"]*"|'[^']*'|[^>"'])*>|\uE000|[^<\uE000]+/g;
const ATTRIBUTES = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const SPACE = '${" "}';

/**
 * Parses tokens up to a closing tag. A child is a space, a newline that htm drops, a word or an element.
 * @param {string[]} tokens Consumed as they are read.
 * @param {(text: string) => unknown} fillHoles Puts the next expressions into the holes of a text.
 */
function parseChildren(tokens, fillHoles) {
  const children = [];
  while (tokens.length && !tokens[0].startsWith("</")) {
    const token = tokens.shift();
    if (token.startsWith("<")) children.push({ printed: printElement(token, tokens, fillHoles) });
    else if (token === HOLE) children.push({ printed: fillHoles(token) });
    else children.push(...parseText(token));
  }
  return children;
}

function parseText(text) {
  const parts = text.split(/([ \n]+)/).filter(Boolean);
  return parts.map((part, i) => {
    if (!/^[ \n]/.test(part)) return { printed: part, word: true };
    const atEdge = i === 0 || i === parts.length - 1;
    return atEdge && part.includes("\n") ? { newline: true } : { space: true, atEdge };
  });
}

function printElement(tag, tokens, fillHoles) {
  const empty = tag.endsWith("/>");
  const [name, ...attributes] = tag
    .slice(1, empty ? -2 : -1)
    .match(ATTRIBUTES)
    .map(fillHoles);
  const end = empty ? [line, "/>"] : [softline, ">"];
  const opening = attributes.length
    ? group(["<", name, indent([line, join(line, attributes)]), end])
    : ["<", name, empty ? " />" : ">"];
  if (empty) return opening;
  const children = parseChildren(tokens, fillHoles);
  if (!tokens.length) throw new SyntaxError(`${tag.replaceAll(HOLE, "${}")} is never closed.`);
  return enclose(opening, children, fillHoles(tokens.shift()));
}

/** Children that fit stay on their parent's line, unless they were written on lines of their own. */
function enclose(opening, children, closing) {
  if (children.every((child) => child.newline)) return [opening, closing];
  const body = join(softline, splitIntoLines(children).map(printLine));
  const shouldBreak = children.some((child) => child.newline);
  return group([opening, indent([softline, body]), softline, closing], { shouldBreak });
}

/** A line ends at a newline, and between two elements or expressions with no text between them. */
function splitIntoLines(children) {
  const lines = [[]];
  const isNode = (child) => child?.printed && !child.word;
  children.forEach((child, i) => {
    const wrapped = child.newline && children[i - 1]?.space;
    if ((child.newline && !wrapped) || (isNode(child) && isNode(children[i - 1]))) lines.push([]);
    if (!child.newline) lines.at(-1).push(child);
  });
  return lines.filter((items) => items.length);
}

/** Wraps running text at its spaces. */
function printLine(items) {
  const parts = [[]];
  items.forEach((item, i) => {
    if (!item.space) parts.at(-1).push(item.printed);
    else if (i === 0 || i === items.length - 1) parts.at(-1).push(SPACE);
    else parts.push(item.atEdge ? ifBreak([SPACE, softline], " ") : line, []);
  });
  return fill(parts);
}

function printTemplate(path, print) {
  const { quasis, expressions } = path.node.quasi;
  const isSpace = (i) => expressions[i].value === " ";
  const pending = expressions.flatMap((node, i) => {
    if (isSpace(i)) return [];
    const printed = print(["quasi", "expressions", i]);
    return [["${", /^(Logical|Binary)/.test(node.type) ? indent(printed) : printed, "}"]];
  });
  const fillHoles = (text) => text.split(HOLE).flatMap((part, i) => (i ? [pending.shift(), part] : [part]));
  // A written-out space is a token of its own, so that the newline after it does not swallow it.
  const markup = quasis.map(({ value }, i) => (i ? (isSpace(i - 1) ? "\uE001" : HOLE) : "") + value.raw);
  const tokens = (markup.join("").match(TOKENS) ?? [])
    .flatMap((token) => token.split(/(\uE001)/).filter(Boolean))
    .map((token) => token.replace("\uE001", " "));
  const children = parseChildren(tokens, fillHoles);
  if (tokens.length) throw new SyntaxError(`${tokens[0]} closes nothing.`);
  const alone = children.length === 1 && children[0].printed && !children[0].word;
  return alone ? ["html`", children[0].printed, "`"] : enclose("html`", children, "`");
}

const standard = estree.printers.estree;

export const parsers = { babel: { ...babel.parsers.babel, astFormat: "estree-htm" } };
export const printers = {
  "estree-htm": {
    ...standard,
    print: (path, options, print, args) =>
      path.node.type === "TaggedTemplateExpression" && path.node.tag.name === "html"
        ? printTemplate(path, print)
        : standard.print(path, options, print, args),
  },
};
