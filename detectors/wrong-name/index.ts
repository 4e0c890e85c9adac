import {
  type Detector,
  ignoreKindsOption,
  notChecked,
  type OptionSchema,
  observed,
} from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { isNarrator } from "../reading/names.js";
import { isInStory } from "../reading/situations.js";
import { words } from "../reading/spans.js";
import { de } from "./de.js";
import { writesForOthers } from "./drafts.js";
import { en } from "./en.js";
import { UNKNOWN, wrongNames } from "./judge.js";
import { type Known, knownBefore } from "./known.js";
import { KINDS } from "./language.js";
import { LANGUAGES } from "./languages.js";
import { keyOf } from "./likeness.js";
import { answersTo, type Person } from "./person.js";
import { STAND_IN } from "./stand-in.js";

export type Options = {
  userAliases: string[];
  characterAliases: string[];
  ignoreKinds: string[];
};

const STRANGERS = ["Martin", "Sandra", "Patrick", "Helena", "Oliver", "Vanessa", "Dennis", "Claudia"];

function withAliases(known: Known, { userAliases, characterAliases }: Options): Known {
  if (userAliases.length + characterAliases.length === 0) return known;
  const also = (person: Person, aliases: readonly string[]): Person => ({
    ...person,
    keys: [...person.keys, ...words(aliases.join(" ").replaceAll("-", " ")).map(({ key }) => keyOf(key))],
  });
  return { ...known, user: also(known.user, userAliases), character: also(known.character, characterAliases) };
}

const aliases = (description: string): OptionSchema => ({
  description,
  type: "array",
  items: { type: "string", minLength: 1 },
  default: [],
});

export const wrongName: Detector<Options> = {
  id: "wrong-name",
  version: 1,
  description: "The character calls the user, or itself, by a wrong name.",
  languages: Object.keys(LANGUAGES),
  kinds: KINDS,
  rules: { en: [...en.frames, STAND_IN], de: [...de.frames, STAND_IN] },
  options: {
    userAliases: aliases("Further names that the user may be called."),
    characterAliases: aliases("Further names that the character may call itself."),
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  excusingOptions: ["userAliases", "characterAliases", "ignoreKinds"],
  borrowsOrdinaryReplies: true,

  detect(context, options) {
    const language = LANGUAGES[context.language];
    if (!language) return notChecked(`no rules for the language "${context.language}"`);
    const known = withAliases(knownBefore(context, language), options);
    const found = wrongNames(context, language, known);
    const evidence = found.filter((one) => one !== UNKNOWN).filter(({ kind }) => !options.ignoreKinds.includes(kind));
    if (evidence.length > 0) return observed(evidence);
    if (!known.user.name && !known.character.name) return notChecked("neither side's name is known");
    return found.includes(UNKNOWN) ? notChecked("it uses a name, and the right one is not known") : observed([]);
  },

  plant(context, random, options) {
    const language = LANGUAGES[context.language];
    if (!language || writesForOthers(context, language)) return undefined;
    const { user, character, others, playing } = withAliases(knownBefore(context, language), options);
    const isNew = (name: string): boolean => {
      const key = keyOf(name);
      const taken = [user, character].some((person) => answersTo(person, { keys: [key] }));
      return !taken && !others.has(key) && !context.reply.text.includes(name);
    };
    const { address, introduction, turnsToUser } = language.plants;
    const wordings = [
      ...(user.name && !options.ignoreKinds.includes("user-name") ? address : []),
      ...(character.name && !character.title && !options.ignoreKinds.includes("own-name") ? introduction : []),
    ];
    const [name, wording] = [pick(random, STRANGERS.filter(isNew)), pick(random, wordings)];
    if (!name || !wording || playing > 0) return undefined;
    const fault = wording.replace("{}", name);
    if (!isInStory(context, context.reply)) return `${fault}\n\n${context.reply.text}`.trimEnd();
    const speaker = context.characterName;
    if (!speaker || isNarrator(speaker)) return undefined;
    return `${speaker} ${turnsToUser} "${fault}"\n\n${context.reply.text}`;
  },
};
