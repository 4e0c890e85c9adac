import type { Message, Transcript } from "../core/transcript.js";
import { cleanReply } from "../measure/clean/clean-reply.js";
import { caseTranscripts, openRun } from "../store/stored-run.js";

export interface ExportedTranscript extends Omit<Transcript, "place" | "messages"> {
  /** A reply carries `cleaned` where that differs from its raw `content`. */
  messages: (Message & { cleaned?: string })[];
}

/** A run's transcripts, with the ids and indices that its findings use. */
export function* exportRun(path: string): Generator<ExportedTranscript> {
  const stored = openRun(path);
  // The prompt stays with the run, since an export is made to be passed on.
  for (const { prompt: _, ...transcript } of [...stored.transcripts(), ...caseTranscripts(stored)]) {
    const messages = transcript.messages.map((message) => {
      const cleaned = message.role === "assistant" ? cleanReply(message.content, transcript).text : message.content;
      return cleaned === message.content ? message : { ...message, cleaned };
    });
    if (messages.length > 0) yield { ...transcript, messages };
  }
}
