import { BenchError } from "../core/errors.js";
import { abridged, plural } from "../core/text.js";
import type { Transcript } from "../core/transcript.js";
import type { Config } from "../importers/config.js";
import { readPersona } from "../importers/persona.js";

const squeezed = (text: string): string => text.normalize("NFC").replace(/\s+/g, " ").trim();

/** Compares the prompts that were really sent with the persona file that the user declares. */
export class DeclaredPrompt {
  private readonly declared = new Map<string, string | undefined>();
  private readonly unread = new Map<string, string>();
  private readonly differing: string[] = [];

  constructor(private readonly persona: Config["persona"]) {}

  in(language: string): string | undefined {
    const { persona } = this;
    const isDeclared =
      typeof persona === "object" ? language in persona : persona !== undefined && ["en", "de"].includes(language);
    if (!this.declared.has(language))
      this.declared.set(language, isDeclared ? readPersona(persona, [language]).prompt[language] : undefined);
    return this.declared.get(language);
  }

  /** Lets the detectors know the prompt of logs. Those can be scored without it, so a lack of it only warns. */
  async *givenTo(transcripts: AsyncIterable<Transcript> | Iterable<Transcript>): AsyncGenerator<Transcript> {
    for await (const transcript of transcripts) {
      const { language } = transcript;
      let { prompt } = transcript;
      try {
        if (!this.unread.has(language)) prompt ??= this.in(language);
      } catch (error) {
        if (!(error instanceof BenchError)) throw error;
        this.unread.set(language, error.message);
      }
      yield { ...transcript, prompt };
    }
  }

  /** A product may add to its prompt, so the declared one only has to be in it, whole. */
  check({ id, language }: Transcript, sent: readonly string[]): void {
    const pieces = sent.length > 0 ? this.in(language)?.split("{{user}}").map(squeezed) : undefined;
    if (pieces && sent.some((prompt) => pieces.some((piece) => !squeezed(prompt).includes(piece))))
      this.differing.push(id);
  }

  warnings(): string[] {
    const unread = [...this.unread].map(
      ([language, cause]) => `The logs in "${language}" were scored without the persona's prompt: ${cause}.`,
    );
    if (this.differing.length === 0) return unread;
    const where = `${plural(this.differing.length, "conversation")} (${abridged(this.differing)})`;
    return [
      ...unread,
      `The prompt that was sent differs from the declared persona file in ${where}. A change in behaviour may come from that.`,
    ];
  }
}
