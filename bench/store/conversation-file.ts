import { existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { BenchError, type Place } from "../core/errors.js";
import { jsonLines, onFile, writeWhole } from "../core/files.js";
import { withLineLog } from "../core/line-log.js";
import type { TurnRecord } from "../core/run.js";
import type { Simulated } from "../core/transcript.js";
import { readBytes } from "../importers/read-text.js";

export interface StoredConversation {
  turns: TurnRecord[];
  ending: Simulated["ending"];
}

export const CONVERSATIONS = "conversations";

function conversationFile(folder: string, id: string): string {
  return join(folder, CONVERSATIONS, `${id}.jsonl`);
}

function parsed(line: string): unknown {
  try {
    return line.trim() === "" ? undefined : JSON.parse(line);
  } catch {
    return line;
  }
}

/** A line counts once its line end is written. What follows the last one was torn by a crash. */
function wholeLines(file: string): { bytes: Buffer; torn: boolean } {
  const bytes = existsSync(file) ? readBytes(file) : Buffer.alloc(0);
  const end = bytes.lastIndexOf("\n") + 1;
  return { bytes: bytes.subarray(0, end), torn: end < bytes.length };
}

/** From its records: the turns in order, then at most one ending. */
export function conversationOf(records: readonly unknown[], placeOf: (index: number) => Place): StoredConversation {
  const conversation: StoredConversation = { turns: [], ending: "unfinished" };
  for (const [index, value] of records.entries()) {
    if (value === undefined) continue;
    const record = value as Partial<TurnRecord & StoredConversation> | null;
    const isOpen = conversation.ending === "unfinished";
    const hasTexts = [record?.time, record?.user?.text, record?.reply?.text].every((text) => typeof text === "string");
    if (isOpen && (record?.ending === "completed" || record?.ending === "context-full")) {
      conversation.ending = record.ending;
    } else if (isOpen && hasTexts && record?.turn === conversation.turns.length + 1) {
      conversation.turns.push(record as TurnRecord);
    } else {
      const remedy = "Restore the file, or delete this line and those after it and run again to redo them.";
      throw new BenchError("this line of a stored conversation is damaged", remedy, placeOf(index));
    }
  }
  return conversation;
}

export function recordsOf({ turns, ending }: StoredConversation): object[] {
  return ending === "unfinished" ? turns : [...turns, { ending }];
}

function parseConversation(bytes: Buffer, file: string): StoredConversation {
  return conversationOf(bytes.toString("utf8").split("\n").map(parsed), (index) => ({ file, line: index + 1 }));
}

export function readConversation(folder: string, id: string): StoredConversation {
  const file = conversationFile(folder, id);
  return parseConversation(wholeLines(file).bytes, file);
}

/** As `readConversation`, and cuts off a torn line so that the next turn can be appended. */
export function reopenConversation(folder: string, id: string): StoredConversation {
  const file = conversationFile(folder, id);
  const { bytes, torn } = wholeLines(file);
  const conversation = parseConversation(bytes, file);
  if (torn) onFile(file, () => truncateSync(file, bytes.length));
  return conversation;
}

/** Runs `hold`, and stores each turn that it hands over and then its ending, if it has reached one. */
export function extendConversation(
  folder: string,
  id: string,
  hold: (store: (record: TurnRecord) => void) => Promise<Simulated["ending"]>,
): Promise<Simulated["ending"]> {
  return withLineLog(conversationFile(folder, id), async (append) => {
    const ending = await hold(append);
    if (ending !== "unfinished") append({ ending });
    return ending;
  });
}

export function writeConversation(folder: string, id: string, conversation: StoredConversation): void {
  writeWhole(conversationFile(folder, id), jsonLines(recordsOf(conversation)));
}
