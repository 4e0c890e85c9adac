import type { Message } from "../core/transcript.js";

export const UNKNOWN_LANGUAGE = "und";

const NAMES = new Map(
  Object.entries({ english: "en", englisch: "en", eng: "en", german: "de", deutsch: "de", deu: "de" }),
);
const SAMPLED_MESSAGES = 60;

/** `DE`, `de-AT` and `German` are all `de`. */
export function languageCode(name: string): string {
  const code = name.normalize("NFKC").trim().toLowerCase().split(/[-_.]/)[0] ?? "";
  return NAMES.get(code) ?? code;
}

/** From the user's messages, since the replies are what may have slipped. Each message votes with its length. */
export async function inferLanguage(messages: readonly Message[]): Promise<string> {
  const { eld } = await import("eld/small");
  const votes = new Map<string, number>();
  for (const { content } of messages.filter(({ role }) => role === "user").slice(0, SAMPLED_MESSAGES)) {
    const weight = Math.min(content.length, 200);
    for (const [language, score] of Object.entries(eld.detect(content).getScores())) {
      // On a few words, small neighbours often edge out the two languages that the bench is used for.
      const lead = language === "en" || language === "de" ? 1.1 : 1;
      votes.set(language, (votes.get(language) ?? 0) + score * weight * lead);
    }
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? UNKNOWN_LANGUAGE;
}
