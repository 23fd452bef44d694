/** Reads what stands in braces in a text. Whatever can't be read stays as it is written. */

import { listed } from "@ludolog/core";
import { Result } from "neverthrow";
import { nearest } from "../../language/spelling.ts";
import type { Blank } from "../../messages/blanks.ts";
import {
  blankIn,
  blanksOf,
  filled,
  isMessageKey,
  spellingsOfBlank,
} from "../../messages/blanks.ts";
import type { Naming } from "../../messages/names.ts";
import { nounFor } from "../../messages/names.ts";
import type { Condition } from "../../model/condition.ts";
import { allOf } from "../../model/condition.ts";
import type { TextForm, TextParts } from "../../model/text.ts";
import { quoted } from "../faults.ts";
import { namingOf } from "../fields.ts";
import type { Path } from "../yaml.ts";
import type { Glossary, Mistake, Read } from "./glossary.ts";
import { readCondition } from "./read-condition.ts";
import { kindsCaughtBy } from "./read-pattern.ts";

const DEEPEST_FORM = 10;

const FORM_OPENING = /(?:if ([^:{}|]+)|(one of)|in turn): ?/y;

/**
 * Any file with a certain slip in its braces matches. Braces that open a YAML mapping, as in
 * `{name: Hall}`, don't, so most large worlds need not be parsed to rule one out.
 */
export const MAY_HAVE_BLANK = /\{(?!\s*(?:[\w-]+|"[^"]*"): |\s*\})|\{\w+: [^{}\n]*\|/;

export interface TextSlip {
  readonly mistake: Mistake;
  /** Nothing, if only a near name would tell it from braces that are meant as braces. */
  readonly isCertain?: true;
}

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
      if (opening)
        this.refuse({ message: `${quoted(`{${opening[0].trim()}`)} has no closing brace` });
      return undefined;
    }
    if (opening) return this.form(opening, text.slice(at, end + 1), depth);
    const isInnermost = text.lastIndexOf("{", end) === at;
    const inside = isInnermost ? text.slice(at + 1, end) : "";
    return inside === "" || inside.includes("\n") ? undefined : this.blank(inside);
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

  /** A blank whose value comes only with the turn stays as it is, for `filled`. */
  private blank(inside: string): TextParts[number] | undefined {
    const blank = blankIn(inside);
    const spellings = spellingsOfBlank(blank);
    if (this.blanks().some((name) => spellings.includes(name))) return undefined;
    if (typeof this.glossary.spec.vars?.get(inside) === "number")
      return { type: "counter", name: inside };
    const isNaming = blank.article !== "bare" || blank.agreeing !== undefined;
    const [naming] = isNaming ? spellings.flatMap((name) => this.namingFor(name) ?? []) : [];
    if (naming !== undefined) return filled(`{${inside}}`, () => nounFor(naming));
    const mistake = this.mistakeIn(inside, blank);
    this.slips.push({ mistake, ...(this.isSurelyMeant(inside, blank) && { isCertain: true }) });
    return undefined;
  }

  private blanks(): string[] {
    const [section, entry] = this.path;
    const { glossary } = this;
    if (section === "rules")
      return kindsCaughtBy(glossary, glossary.spec.rules?.[Number(entry) - 1]);
    const key = String(entry);
    return section === "messages" && isMessageKey(key) ? blanksOf(key) : [];
  }

  /** In a thing's own texts, the name of its kind means that thing. */
  private namingFor(name: string): Naming | undefined {
    const { spec, kinds } = this.glossary;
    const sections = {
      objects: spec.objects,
      doors: spec.doors,
      monsters: spec.monsters,
      people: spec.people,
    };
    const [section, entry] = this.path;
    const owner = Object.entries(sections)
      .find(([key]) => key === section)?.[1]
      ?.get(String(entry));
    const [thing] = Object.values(sections).flatMap((things) => things?.get(name) ?? []);
    const named =
      owner && kinds.of(owner).includes(name) ? owner : (thing ?? spec.kinds?.get(name));
    return named?.name === undefined ? undefined : namingOf(name, { ...named, name: named.name });
  }

  private mistakeIn(inside: string, { article, name }: Blank): Mistake {
    const { glossary } = this;
    const [, header = ""] = /^([^:|]+)[:|]/.exec(inside) ?? [];
    const near = /^if /i.test(header)
      ? "if CONDITION"
      : nearest(header.slice(0, 8), ["one of", "in turn"]);
    if (near !== undefined)
      return { message: `${quoted(`{${inside}}`)} is no form. Write "{${near}: A|B}"` };
    const blanks = this.blanks();
    if (this.path[0] === "messages") {
      const has = blanks.length === 0 ? "none" : listed(blanks.map((each) => `{${each}}`));
      const among = (): string[] => [
        ...blanks,
        ...glossary.ids(),
        ...(glossary.spec.vars?.keys() ?? []),
      ];
      return {
        message: `there is no blank ${quoted(name)} in this message, which has ${has}`,
        misspelt: { name, among },
      };
    }
    if (glossary.kinds.has(name) && article !== "bare") {
      return {
        message: `the kind ${quoted(name)} has no "name", and no command has caught one of it here`,
      };
    }
    if (this.isId(name))
      return { message: `to name ${quoted(name)}, write "{the ${name}}" or "{a ${name}}"` };
    const reading =
      article === "bare" ? glossary.variable(inside, "counter") : glossary.things(name, "named");
    return reading.isErr() ? reading.error : { message: `${quoted(inside)} can't be shown` };
  }

  private isId(name: string): boolean {
    return this.glossary.kinds.has(name) || this.glossary.thingsCalled(name).length > 0;
  }

  private isSurelyMeant(inside: string, { name }: Blank): boolean {
    const { glossary, path } = this;
    return (
      path[0] === "messages" ||
      glossary.isVariable(name) ||
      glossary.kinds.has(name) ||
      /:.*\||^if .*[:|]/i.test(inside)
    );
  }

  private refuse(mistake: Mistake): void {
    this.slips.push({ mistake, isCertain: true });
  }
}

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
