/** What a speaker's messages show of their language. */
export interface Evidence {
  /** The languages that they may be in, the likeliest first. Empty if they hold no telling word. */
  plausible: string[];
  /** Distinct telling words, counted up to a little over `MANY_WORDS`. */
  words: number;
  /** A few loose words, which may be dishes or borrowed: no sentence, and not the language's own short answers. */
  isLoose: boolean;
}

type Detect = (text: string) => Record<string, number>;

export const MANY_WORDS = 12;
/** In words. */
const SHORT_MESSAGE = 4;
const SHORTEST_SENTENCE = 3;
const LONGEST_VOTE = 200;
/** More than the identifier reads. */
const READ_CHARACTERS = 1000;
/** On a few words, small neighbours often edge out the two languages that the bench is used for. */
const HOME_LEAD = 1.1;

/** Reasoning, code, addresses and the keys of an envelope are English in any chat. */
const NO_SPEECH = /<think(?:ing)?>.*?(?:<\/think(?:ing)?>|$)|```.*?(?:```|$)|https?:\/\/\S+|"\w+"\s*:|(?:^|\s)\/\w+/gis;
/** Scripts without spaces count by the sign. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)?/gu;
/** People type these in any language. They are matched with repeated letters written once. */
const ANYWHERE = new Set(
  `hi hey hiya helo yo sup bye cya ok okay oki k kay no nope nah yep yup ya yea yeah yay lol lmao rofl xd omg wtf idk idc ikr
   brb btw tbh ngl nvm fr gg gn gm np ty thx pls plz wow whoa col nice sory test blah bla meh ugh huh ops aw oh ah eh uh um uhm hm mhm aha im`
    .split(/\s+/)
    .map(squeezed),
);
/** The identifier was trained on prose, and misplaces or does not know the commonest short answers. */
const SHORT_ANSWERS = new Map(
  Object.entries({
    en: "kinda sorta dunno gimme lemme gonna wanna gotta bet",
    de: "hallo huhu moin servus tschüss tschau ja jo jup joa nö nee naja ach achso nix echt klar danke bitte müde passt",
    fr: "salut coucou bonjour bonsoir oui ouais non merci bof mdr ptdr d'accord dac stp bisous",
    es: "hola buenas adiós sí gracias vale claro dime jaja jajaja jeje",
    it: "sì grazie buongiorno buonanotte boh certo",
    pt: "oi olá tchau sim não obrigado obrigada valeu",
    nl: "hoi doei bedankt dankje",
  }).flatMap(([language, words]) => words.split(" ").map((word) => [word, language] as const)),
);
/** What the identifier gives a word that it is sure of. */
const SURE_SCORE = 0.85;
const LAUGHTER = /^(?:a?(?:h[aei]){2,}h?|[a-z])$/;

function squeezed(word: string): string {
  return word.toLowerCase().replace(/(.)\1+/gu, "$1");
}

const isTelling = (word: string): boolean => !ANYWHERE.has(squeezed(word)) && !LAUGHTER.test(squeezed(word));

const isHome = (language: string | undefined): boolean => language === "en" || language === "de";

/** The evidence after each distinct message with a telling word. Each votes with its length. */
export function* growingEvidence(
  texts: readonly string[],
  detect: Detect,
  names: readonly string[],
): Generator<Evidence> {
  const votes = new Map<string, number>();
  const words = new Set<string>();
  let hasSentence = false;
  const nameWords = new Set<string>(names.join(" ").match(WORD));
  const vote = (language: string, weight: number): void => {
    votes.set(language, (votes.get(language) ?? 0) + weight * (isHome(language) ? HOME_LEAD : 1));
  };
  const leftToIdentifier = (word: string): string => {
    const language = SHORT_ANSWERS.get(word.toLowerCase());
    if (language) vote(language, SURE_SCORE * word.length);
    return language || !isTelling(word) ? "" : word;
  };
  for (const text of new Set(texts)) {
    const speech = text
      .replace(NO_SPEECH, " ")
      .slice(0, READ_CHARACTERS)
      .replace(WORD, (word) => (nameWords.has(word) ? "" : word));
    const written: string[] = speech.match(WORD) ?? [];
    if (!written.some(isTelling)) continue;
    for (const word of written) if (words.size <= MANY_WORDS && isTelling(word)) words.add(word.toLowerCase());
    // Within a sentence, such words weigh little and may be part of it.
    const told = written.length > SHORT_MESSAGE ? speech : speech.replace(WORD, leftToIdentifier);
    const weight = Math.min(told.length, LONGEST_VOTE);
    for (const [language, score] of Object.entries(detect(told))) vote(language, score * weight);
    const ranked = [...votes].sort((a, b) => b[1] - a[1]);
    const least = (ranked[0]?.[1] ?? 0) * (words.size < MANY_WORDS ? 0.85 : 0.95);
    const typical = [...words].filter((word) => SHORT_ANSWERS.get(word) === ranked[0]?.[0]).length;
    hasSentence ||= written.filter(isTelling).length >= SHORTEST_SENTENCE;
    yield {
      isLoose: !hasSentence && typical < 2 && words.size < MANY_WORDS / 2,
      plausible: ranked.filter(([, sum]) => sum >= least).map(([language]) => language),
      words: words.size,
    };
  }
}

/** Undefined while another language fits too, or one odd word could have decided. */
export function sureLanguage({ plausible, words }: Evidence): string | undefined {
  const [first] = plausible;
  if (words >= MANY_WORDS && isHome(first)) return first;
  return plausible.length === 1 && words >= (isHome(first) ? 2 : 5) ? first : undefined;
}

/** Words that lean to German, however slightly, rule out English. German borrows too many to say the reverse. */
export function mayBeIn({ plausible }: Evidence, language: string): boolean {
  const [first = language] = plausible;
  return first === language || (plausible.includes(language) && !(first === "de" && language === "en"));
}
