const IRREGULAR: ReadonlyMap<string, string> = new Map(
  Object.entries({
    haben: "hast",
    sind: "bist",
    werden: "wirst",
    können: "kannst",
    müssen: "musst",
    dürfen: "darfst",
    wollen: "willst",
    mögen: "magst",
    wissen: "weißt",
    fahren: "fährst",
    lesen: "liest",
    essen: "isst",
    nehmen: "nimmst",
    sehen: "siehst",
    sprechen: "sprichst",
    halten: "hältst",
  }),
);
// At the start of a sentence the capital proves nothing, so only verbs that are common in address count.
const SUBJECT_FIRST =
  /\bSie (haben|hatten|sind|waren|sagten|meinten|erwähnten|erzählten|wirken|klingen|scheinen|schaffen|können|dürfen)\b/g;
const IMPERATIVE = /^(?!Haben|Waren|Hatten)(\p{Lu}\p{Ll}+)en Sie\b(?=[^?]*$)/u;
const VERB_LAST =
  /\b(dass|ob|wenn|falls|weil|wie|was|als|bevor) Sie ((?:\p{L}+ ){0,8}?)(\p{Ll}+en|sind)(?=[,.!?]|$)/giu;
const VERB_FIRST = /(?<!\p{L})(\p{L}+e[lr]?n|[Ss]ind) Sie\b/gu;
const OTHER_FORM = /(?<=[\p{L},] )(?:Sie|Ihnen|Ihr(e[mnrs]?)?)\b/gu;

function conjugated(verb: string): string {
  const plural = verb.toLowerCase();
  const regular = plural.replace(/(?<=[dt])en$/, "est").replace(/(?<=[sßz])en$/, "t");
  return IRREGULAR.get(plural) ?? regular.replace(/e?n$/, "st");
}

/** German "Sie" as "du", so that one set of patterns serves both. */
export function informal(text: string): string {
  if (!/\bSie\b|\bIh[nr]/.test(text)) return text;
  return text
    .replace(/(?<=\p{L} Sie (?:\p{L}+ )?)sich\b/gu, "dich")
    .replace(SUBJECT_FIRST, (_, verb: string) => `du ${conjugated(verb)}`)
    .replace(IMPERATIVE, "$1")
    .replace(VERB_LAST, (all, link: string, between: string, verb: string) =>
      all.includes(" Sie ") ? `${link} du ${between}${conjugated(verb)}` : all,
    )
    .replace(VERB_FIRST, (_, verb: string) => `${conjugated(verb)} du`)
    .replace(OTHER_FORM, (form, ending: string = "") => ({ Sie: "dich", Ihnen: "dir" })[form] ?? `dein${ending}`);
}
