import type { RegressionCase } from "../core/case.js";
import { abridged } from "../core/text.js";
import type { Transcript } from "../core/transcript.js";
import { leftovers, nameReplacer, parseReplacement, standIns, withoutContacts } from "./replace.js";

const REAL_WORDS = "This file holds a real person's words. Read it before you commit or share it.";
const NOT_REPLACED =
  "Not replaced: other names, nicknames, misspellings, places, addresses, dates and all that the person told.";

/** What is done about the person in a case, and what is honestly said of it. */
export interface Disguise {
  edit(text: string): string;
  /** For the top of the file, so it holds no name. */
  notice: string[];
  warnings(written: RegressionCase, file: string): string[];
}

export function disguiseFor(
  { user: logged, character = "", language, messages }: Transcript,
  { replace = [], anonymise, user }: { replace?: string[]; anonymise?: boolean; user?: string },
): Disguise {
  const given = replace.map(parseReplacement);
  const chat = (): string => [character, ...messages.map(({ content }) => content)].join("\n");
  const own = anonymise ? standIns([logged ?? "", user ?? ""], given, chat()) : [];
  const replacements = [...given, ...own];
  const withoutNames = nameReplacer(replacements, language);
  const replaced = [
    given.length > 0 && "the names given to --replace",
    own.length > 0 && "the user's name",
    anonymise && "e-mail addresses and phone numbers",
  ].filter(Boolean);
  return {
    edit: (text) => withoutNames(anonymise ? withoutContacts(text) : text),
    notice:
      replaced.length === 0
        ? [REAL_WORDS, 'Nothing was replaced. To replace names, capture it with --anonymise or --replace "OLD=NEW".']
        : [REAL_WORDS, `Replaced: ${replaced.join(", ")}.`, NOT_REPLACED],
    warnings: ({ description, user: name, topics, state, history, was, expect }, file) => {
      const texts = [
        description,
        name,
        was,
        ...history.map(({ content }) => content),
        ...(expect.silent ?? []),
        JSON.stringify([topics, state]),
        file,
      ];
      const left = leftovers(texts.join("\n"), replacements);
      return [
        anonymise &&
          own.length === 0 &&
          "The log does not name the user, so no name of theirs was replaced. Give it with --user.",
        left.length > 0 && `Still in the case or its path, and like a replaced name: ${abridged(left, 8)}.`,
      ].filter((warning) => typeof warning === "string");
    },
  };
}
