// A lesson's text: Markdown, with formulas between dollar signs and live values between double braces.
import { Marked, type Token, type TokenizerExtension } from "marked";
import { type Expression, parseExpression } from "./expression.js";
import { typeset } from "./Formula.js";
import { VALUES } from "./values.js";

export interface Prose {
  tokens: Token[];
  /** The live values in it. */
  values: Expression[];
  /** Its plain words, and what it sets as code. */
  words: string;
  codes: string[];
}

function enclosed(name: string, opening: string, pattern: RegExp): TokenizerExtension {
  return {
    name,
    level: "inline",
    start: (text) => text.indexOf(opening),
    tokenizer(text) {
      const [raw, inside] = text.match(pattern) ?? [];
      return raw === undefined ? undefined : { type: name, raw, text: inside.trim() };
    },
  };
}

const markdown = new Marked({
  gfm: false,
  extensions: [
    // As in Pandoc, so that "$5 and $6" is no formula.
    enclosed("formula", "$", /^\$(?![\s$])((?:\\.|[^\\$])+?)(?<!\s)\$(?!\d)/s),
    enclosed("display", "$$", /^\$\$(.+?)\$\$/s),
    enclosed("formula", "\\(", /^\\\((.+?)\\\)/s),
    enclosed("display", "\\[", /^\\\[(.+?)\\\]/s),
    enclosed("value", "{{", /^\{\{(.*?)\}\}/s),
  ],
  // Markup is text like any other, and the formulas within it are still formulas.
  tokenizer: { html: () => undefined, tag: () => undefined },
});

/** Throws if a formula or a value is malformed. A line has no paragraphs. */
export function parseProse(text: string, shape: "paragraphs" | "line"): Prose {
  const tokens = shape === "line" ? markdown.Lexer.lexInline(text, markdown.defaults) : markdown.lexer(text);
  const prose: Prose = { tokens, values: [], words: "", codes: [] };
  markdown.walkTokens(tokens, (token) => {
    if (token.type === "value") prose.values.push(parseExpression(token.text));
    if (token.type === "text") prose.words += ` ${token.text}`;
    if (token.type === "codespan") prose.codes.push(token.text);
    if (token.type === "formula" || token.type === "display")
      checkFormula(token.text, token.type === "display");
    if (token.type === "text" && !token.tokens && token.raw.includes("{{"))
      throw new Error("a live value opens with {{, and no }} closes it.");
    if (token.type === "link" && !isSafeAddress(token.href))
      throw new Error(`a link must lead to a web page, not to “${token.href}”.`);
  });
  return prose;
}

function checkFormula(formula: string, isDisplayed: boolean): void {
  // KaTeX would take the braces for a group, and set the value's name in italics.
  for (const [value, name] of formula.matchAll(/\{\{\s*(?:percent\(|round\()?(\w+)[^{}]*\}\}/g))
    if (Object.hasOwn(VALUES, name))
      throw new Error(`${value} cannot be worked out inside a formula. Close the formula before it.`);
  typeset(formula, isDisplayed);
}

function isSafeAddress(address: string): boolean {
  return URL.canParse(address, location.href) && /^https?:$/.test(new URL(address, location.href).protocol);
}
