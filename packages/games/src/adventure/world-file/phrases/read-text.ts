/** Reads what stands in braces in a text. Whatever can't be read stays as it is written. */

import { Result } from "neverthrow";
import type { Condition } from "../../model/condition.ts";
import { allOf } from "../../model/condition.ts";
import type { TextForm, TextParts } from "../../model/text.ts";
import { quoted } from "../faults.ts";
import type { Path } from "../yaml.ts";
import type { Glossary, Mistake, Read } from "./glossary.ts";
import type { TextSlip } from "./read-blank.ts";
import { readBlank } from "./read-blank.ts";
import { readCondition } from "./read-condition.ts";

const DEEPEST_FORM = 10;

const FORM_OPENING = /(?:if ([^:{}|]+)|(one of)|in turn): ?/y;

/**
 * Any file with a certain slip in its braces matches. Braces that open a YAML mapping, as in
 * `{name: Hall}`, don't, so most large worlds need not be parsed to rule one out.
 */
export const MAY_HAVE_BLANK = /\{(?!\s*(?:[\w-]+|"[^"]*"): |\s*\})|\{\w+: [^{}\n]*\|/;

/** One serves all the choices of a text, since it numbers their forms. */
export class TextReader {
  readonly slips: TextSlip[] = [];
  private readonly glossary: Glossary;
  /** Where the text is in the file, with lists counted from 1. */
  private readonly path: Path;
  private forms = 0;

  constructor(glossary: Glossary, path: Path) {
    this.glossary = glossary;
    this.path = path;
  }

  read(text: string, depth = 0): TextParts {
    const closers = closersIn(text);
    const parts: TextParts[number][] = [];
    let from = 0;
    for (let at = text.indexOf("{"); at >= 0; at = text.indexOf("{", Math.max(at + 1, from))) {
      const end = closers.get(at);
      const part = this.partAt(text, at, end, depth);
      if (part === undefined || end === undefined) continue;
      parts.push(text.slice(from, at), part);
      from = end + 1;
    }
    return [...parts, text.slice(from)].filter((part) => part !== "");
  }

  private partAt(
    text: string,
    at: number,
    end: number | undefined,
    depth: number,
  ): TextParts[number] | undefined {
    FORM_OPENING.lastIndex = at + 1;
    const opening = FORM_OPENING.exec(text);
    if (end === undefined) {
      if (opening || this.path[0] === "messages") this.refuse(unclosed(text.slice(at, at + 20)));
      return undefined;
    }
    if (opening) return this.form(opening, text.slice(at, end + 1), depth);
    const isInnermost = text.lastIndexOf("{", end) === at;
    const inside = isInnermost ? text.slice(at + 1, end) : "";
    if (inside === "" || inside.includes("\n")) return undefined;
    return readBlank(this.glossary, this.path, inside)
      .mapErr((slip) => this.slips.push(slip))
      .unwrapOr(undefined);
  }

  private form(
    [opening, asked, isRolled]: RegExpExecArray,
    whole: string,
    depth: number,
  ): TextForm | string {
    const written = branchesIn(whole.slice(1 + opening.length, -1));
    if (depth === DEEPEST_FORM) {
      this.refuse({ message: `forms in braces go deeper than the limit of ${DEEPEST_FORM}` });
      return whole;
    }
    const number = ++this.forms;
    const branches = written.map((branch) => this.read(branch, depth + 1));
    if (asked === undefined) {
      const place = this.path.filter((step) => typeof step === "string").join(" ");
      const luck = `text ${place} ${number} ${whole}`;
      return isRolled
        ? { type: "oneOf", number, branches, luck }
        : { type: "inTurn", number, branches };
    }
    if (branches.length > 2)
      this.refuse({
        message: `${quoted(whole)} has more than one "|": an "if" has two ways to go`,
      });
    return this.condition(asked).match(
      (condition): TextForm | string => ({ type: "if", number, branches, condition }),
      (mistake) => {
        this.refuse(mistake);
        return whole;
      },
    );
  }

  /** A text has no room for a list, so here a comma or "and" makes one. */
  private condition(phrase: string): Read<Condition> {
    const whole = readCondition(this.glossary, phrase);
    const phrases = phrase.split(/,? and |, /);
    if (whole.isOk() || phrases.length === 1) return whole;
    return Result.combine(phrases.map((each) => readCondition(this.glossary, each))).map(allOf);
  }

  private refuse(mistake: Mistake): void {
    this.slips.push({ mistake, isCertain: true });
  }
}

export const unclosed = (text: string): Mistake => ({
  message: `${quoted(text)} has no closing brace`,
});

/** Whether it has what would be a form in a text. */
export const hasForm = (text: string): boolean =>
  new RegExp(`\\{${FORM_OPENING.source}`).test(text);

/** For the place of each opening brace, that of its closing one. */
function closersIn(text: string): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    const opener = brace === "}" ? open.pop() : undefined;
    if (brace === "{") open.push(index);
    else if (opener !== undefined) closers.set(opener, index);
  }
  return closers;
}

/** Splits at each "|" that is in no inner braces. Spaces on both sides of one are only layout. */
function branchesIn(text: string): string[] {
  const branches: string[] = [];
  let from = 0;
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[{}]| \| |\|/g)) {
    if (mark === "{" || mark === "}") depth += mark === "{" ? 1 : -1;
    else if (depth === 0) {
      branches.push(text.slice(from, index));
      from = index + mark.length;
    }
  }
  return [...branches, text.slice(from)];
}
