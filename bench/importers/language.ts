import { unique } from "../core/collections.js";
import { type Transcript, UNKNOWN_LANGUAGE } from "../core/transcript.js";
import { type Evidence, growingEvidence, MANY_WORDS, mayBeIn, sureLanguage } from "./language-evidence.js";

const NAMES = new Map(
  Object.entries({ english: "en", englisch: "en", eng: "en", german: "de", deutsch: "de", deu: "de" }),
);
const SAMPLED_MESSAGES = 60;
const NO_EVIDENCE: Evidence = { plausible: [], words: 0, isLoose: true };
/** A file has a usual language once this share of at least so many clear conversations is in it. */
const USUAL = { share: 0.9, conversations: 3 };
/** An unclear conversation waits for this many clear ones, unless too many others are held up behind it. */
const WAIT = { clear: 20, held: 100 };

/** `DE`, `de-AT` and `German` are all `de`. */
export function languageCode(name: string): string {
  const code = name.normalize("NFKC").trim().toLowerCase().split(/[-_.]/)[0] ?? "";
  return NAMES.get(code) ?? code;
}

interface Inference {
  /** As the user's messages show it alone. The replies are what may have slipped, so they never outvote it. */
  clear?: string;
  /** As the character's side shows it, where the user's words allow that. */
  borrowed?: string;
  allows(language: string): boolean;
}

async function infer({ messages, user: userName, character }: Transcript): Promise<Inference> {
  const { eld } = await import("eld/small");
  const detect = (text: string): Record<string, number> => eld.detect(text).getScores();
  const evidenceOf = (...roles: string[]): Evidence[] => {
    const own = messages.filter(({ role }) => roles.includes(role)).slice(0, SAMPLED_MESSAGES);
    return [
      ...growingEvidence(
        own.map(({ content }) => content),
        detect,
        [userName, character].filter((name) => name !== undefined),
      ),
    ];
  };
  const user = evidenceOf("user").at(-1) ?? NO_EVIDENCE;
  const allows = (language: string): boolean => mayBeIn(user, language);
  const clear = sureLanguage(user);
  if (clear && !user.isLoose) return { clear, allows };
  const replies = evidenceOf("assistant").map(sureLanguage);
  if (clear) return { clear: replies.includes(clear) || !replies.some(Boolean) ? clear : undefined, allows };
  const prompt = sureLanguage(evidenceOf("system", "developer").at(-1) ?? NO_EVIDENCE);
  // Replies that began in one language and went on in another name both. A prompt is often English for any chat.
  const witnesses = [replies.find(Boolean), replies.at(-1), prompt === "en" ? undefined : prompt];
  const named = unique(witnesses.filter((language) => language !== undefined)).filter(allows);
  if (named.length === 1) return { borrowed: named[0], allows };
  return { clear: user.words >= MANY_WORDS ? user.plausible[0] : undefined, allows };
}

/** Replies in a language that nobody else in the file writes may be one long slip, so they settle nothing. */
function settled(
  { clear, borrowed, allows }: Inference,
  clearOnes: ReadonlyMap<string, number>,
  total: number,
): string {
  if (clear) return clear;
  const [usual] = [...clearOnes].find(([, count]) => count >= Math.max(USUAL.conversations, USUAL.share * total)) ?? [];
  if (!usual || !allows(usual)) return borrowed ?? UNKNOWN_LANGUAGE;
  if (!borrowed) return usual;
  return clearOnes.has(borrowed) ? borrowed : UNKNOWN_LANGUAGE;
}

/** Fills in the language of a file's transcripts that state none, in their order. One that stays unclear is `und`. */
export async function* withLanguages(transcripts: AsyncIterable<Transcript>): AsyncGenerator<Transcript> {
  const clearOnes = new Map<string, number>();
  let total = 0;
  const held: [Transcript, Inference][] = [];
  function* released(isLast: boolean): Generator<Transcript> {
    for (let next = held[0]; next; next = held[0]) {
      const [transcript, inference] = next;
      if (!inference.clear && !isLast && total < WAIT.clear && held.length < WAIT.held) return;
      held.shift();
      yield { ...transcript, language: settled(inference, clearOnes, total) };
    }
  }
  for await (const transcript of transcripts) {
    const { language, languageInferred } = transcript;
    const inference: Inference = languageInferred ? await infer(transcript) : { clear: language, allows: () => true };
    if (inference.clear) {
      clearOnes.set(inference.clear, (clearOnes.get(inference.clear) ?? 0) + 1);
      total++;
    }
    held.push([transcript, inference]);
    yield* released(false);
  }
  yield* released(true);
}
