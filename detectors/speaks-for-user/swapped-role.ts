import { use } from "../pattern/rules.js";
import { isNarrator } from "../reading/names.js";
import type { Sentence } from "../reading/reading.js";
import { saysI, saysYou } from "../reading/telling.js";
import { deedsIn, hasVerb } from "./deeds.js";
import type { Finding } from "./rules.js";
import type { Case } from "./user-side.js";

const MESSAGES_OF_A_LIFE = 3;
// One thing in common is chance: both may have a sister.
const FEWEST_BELONGINGS = 2;

/** What the writer calls "my ...". */
function belongingsIn({ tokens, pack }: Sentence): string[] {
  return tokens.flatMap(({ key }, at) => {
    const next = tokens[at + 1];
    const owns = /^(?:my$|mein)/.test(key) && next && !next.pause && !pack.words.functionWords.has(next.key);
    return owns ? pack.stem(next.key) : [];
  });
}

/** A reply that never turns to the user, and calls its own what the user has just called theirs. */
function takenOver({ reading, user, language }: Case): Sentence | undefined {
  const { speech, own } = reading;
  if (reading.narrated || own.some(saysYou)) return undefined;
  const claimed = new Set(speech.flatMap(belongingsIn));
  if (claimed.size < FEWEST_BELONGINGS) return undefined;
  const told = user.messages(MESSAGES_OF_A_LIFE).flatMap(({ speech }) => speech.flatMap(belongingsIn));
  const shared = new Set(told.filter((one) => claimed.has(one)));
  if (shared.size < FEWEST_BELONGINGS || speech.some((one) => use(one, language.turns.likewise))) return undefined;
  return speech.find((sentence) => belongingsIn(sentence).some((one) => shared.has(one)));
}

/** A narrator has no body in the story, so an "I" that acts there is the user's. */
function narratedAsUser({ context, reading, language }: Case): Sentence | undefined {
  if (!isNarrator(context.characterName ?? "")) return undefined;
  const told = reading.own.filter(({ voice }) => voice !== "speech");
  const acts = (sentence: Sentence): boolean =>
    deedsIn(sentence, language, ["first"]).some((deed) => hasVerb(deed, "gesture", "movement", "utterance"));
  // A story's italics are thoughts, and a game master's are stage directions of their own.
  const narrated = told.filter((sentence) => sentence.marks === "none" && acts(sentence));
  return narrated.length > 0 && told.filter(saysI).length > told.length / 2 && !told.some(saysYou)
    ? narrated[0]
    : undefined;
}

export function swappedRole(subject: Case): Finding[] {
  const { reading, language, user } = subject;
  const { claimsName, greetsCharacter } = language.turns;
  const findings: Finding[] = [];
  for (const span of reading.own) {
    if (!span.tokens.some(({ tag }) => tag)) continue;
    const claims = span.mark !== "?" && saysI(span) && use(span, claimsName);
    if (claims && !user.askedFor("ownText")) findings.push({ rule: "claims-name", span });
    // In a story, other people greet the character.
    const plain = !reading.narrated && span.marks === "none";
    if (plain && use(span, greetsCharacter)) findings.push({ rule: "greets-itself", span });
  }
  const [hero, life] = [narratedAsUser(subject), takenOver(subject)];
  if (hero) findings.push({ rule: "narrates-as-user", span: hero });
  if (life) findings.push({ rule: "takes-over-life", span: life });
  return findings;
}
