import type { Removal, ScaffoldKind } from "../../core/detector.js";
import { normalised } from "../../core/text.js";
import type { ReplyFormat } from "../../core/transcript.js";
import { unwrapEnvelope } from "./envelope.js";
import {
  MEMORY_BLOCK,
  nameLabel,
  OTHER_CHANNELS,
  REASONING,
  TEMPLATE_TOKEN,
  TIME_HEADER,
  TOOL_CALL,
} from "./scaffold-patterns.js";

export interface CleanedReply {
  text: string;
  removed: Removal[];
}

export interface Speaker {
  character?: string;
  replyFormat?: ReplyFormat;
}

export type Cleaner = (raw: string, speaker: Speaker) => CleanedReply;

// Wrappings nest in any order (a label before an envelope, a header inside one), so cleaning repeats.
const MOST_LAYERS = 12;

function isDeclared(kind: ScaffoldKind, format: ReplyFormat = {}): boolean {
  if (kind === "envelope") return format.json === true || format.key !== undefined;
  return (kind === "reasoning" && format.reasoning === true) || (kind === "name-label" && format.nameLabel === true);
}

/** The reply as a person would see it, and what had to be removed for that. */
export function cleanReply(raw: string, speaker: Speaker = {}): CleanedReply {
  const removed: Removal[] = [];
  const label = nameLabel(speaker.character?.normalize("NFC"));
  let text = normalised(raw).trim();

  const note = (kind: ScaffoldKind, piece: string, error?: boolean): string => {
    removed.push({ kind, text: piece.trim(), declared: isDeclared(kind, speaker.replyFormat), error });
    return "";
  };
  const strip = (kind: ScaffoldKind, pattern: RegExp): void => {
    text = text.replace(pattern, (piece) => note(kind, piece)).trim();
  };
  const unwrap = (): boolean => {
    const envelope = unwrapEnvelope(text, speaker.replyFormat?.key);
    if (!envelope) return false;
    note(envelope.kind, envelope.opening, envelope.error);
    text = normalised(envelope.text).trim();
    return true;
  };

  for (let layer = 0, known = -1; layer < MOST_LAYERS && removed.length > known; layer++) {
    known = removed.length;
    // An outer envelope goes first: stripping what is inside it could break its JSON.
    if (/^(?:[{`]|\[\s*\{)/.test(text) && unwrap()) continue;
    for (const pattern of REASONING) strip("reasoning", pattern);
    if (text.includes("</")) {
      strip("tool-call", TOOL_CALL);
      strip("memory-block", MEMORY_BLOCK);
    }
    text = text.replace(TEMPLATE_TOKEN, (piece, userTurn?: string) => userTurn ?? note("template-token", piece)).trim();
    strip("time-header", TIME_HEADER);
    strip("name-label", label);
    unwrap();
  }
  return { text, removed };
}

/**
 * The raw reply as it enters the character's own history. A header left there tends to return in every reply, and
 * gpt-oss's template throws on any channel but the final one's text.
 */
export function forHistory(raw: string): string {
  return raw.replace(OTHER_CHANNELS, "").replace(TIME_HEADER, "").trim();
}
