import type { Finding } from "../core/measured.js";
import type { Transcript } from "../core/transcript.js";

/** Of flagged conversations beyond the first ones. With more text than this, a browser opens the page slowly. */
const WHOLE_CHARACTERS = 20_000_000;

/** Each flagged reply, the message before it and the one that it rests on. The others keep only their place. */
function excerptOf(transcript: Transcript, findings: readonly Finding[]): Transcript {
  const needed = new Set(findings.flatMap(({ message, related }) => [message, message - 1, related?.message]));
  const messages = transcript.messages.map((message, index) =>
    needed.has(index) ? message : ({ role: message.role, content: "", omitted: true } as const),
  );
  return { ...transcript, messages };
}

/** What the page gets of a log: its first conversations, and every one with a finding. */
export class KeptTranscripts {
  readonly all: Transcript[] = [];
  private seen = 0;

  constructor(
    private readonly first: number,
    private room: number = WHOLE_CHARACTERS,
  ) {}

  offer(transcript: Transcript, findings: readonly Finding[]): void {
    if (this.seen++ < this.first) this.all.push(transcript);
    else if (this.first > 0 && findings.length > 0) {
      for (const { content } of transcript.messages) this.room -= content.length;
      this.all.push(this.room >= 0 ? transcript : excerptOf(transcript, findings));
    }
  }
}
