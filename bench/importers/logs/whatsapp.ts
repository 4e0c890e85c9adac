import type { Entry, Log } from "./log.js";
import { isBareClock, parseStamp } from "./stamp.js";

interface StampedLine {
  time: string;
  /** How the time is set off, which stays the same through one export. */
  style: string;
  rest: string;
}

const STYLES = Object.entries({
  ios: /^\[([^[\]]{4,50})\]:?\s(.*)$/s,
  android: /^(.{8,50}?)\s[-–|]\s(.*)$/s,
  bare: /^([\d./-]{6,10}(?:T|,?\s)[\d:.,]{4,18}(?:\s?[AP]M|Z|[+-][\d:]{2,5})?):?\s+(.*)$/is,
});
const SPOKEN = /^([^:"„“\t]{1,60}):(?:\s(.*))?$/s;
const MARKS = /^[\ufeff\u200e\u200f]+/;
const NOTICE =
  /^(?:Messages (?:and calls|to this \p{L}+) are .*end-to-end|Nachrichten (?:und Anrufe|in diesem Chat) .*Ende-zu-Ende)/u;
const ATTACHMENT =
  /^(?:<(?:Media omitted|Medien (?:ausgeschlossen|weggelassen)|(?:attached|Anhang|angehängt): [^>]*)>|\S+\.\w+ \((?:file attached|Datei angehängt)\)|(?:image|video|audio|sticker|GIF|document|Bild|Dokument) (?:omitted|weggelassen)|This message was deleted\.?|You deleted this message\.?|Diese Nachricht wurde gelöscht\.?|Du hast diese Nachricht gelöscht\.?|Missed (?:voice|video) call|Verpasster (?:Sprach|Video)anruf|null)$/i;
const EDITED = /\u200e?<(?:This message was edited|Diese Nachricht wurde bearbeitet)\.?>$/;

function stamped(written: string): StampedLine | undefined {
  const line = written.replace(MARKS, "");
  for (const [style, pattern] of STYLES) {
    const [, time, rest = ""] = pattern.exec(line) ?? [];
    if (time && (parseStamp(time)?.clock || (style === "ios" && isBareClock(time)))) return { time, style, rest };
  }
  return undefined;
}

/** The sender, if this line opens a message such as `29.01.18, 23:33 - Name: text`. */
export function stampedSpeaker(line: string): string | undefined {
  return SPOKEN.exec(stamped(line)?.rest ?? "")?.[1];
}

function finished(entry: Entry): Entry[] {
  const lines = entry.text.trim().replace(EDITED, "").split("\n");
  if (NOTICE.test(entry.text.replace(MARKS, ""))) return [];
  // iOS opens whatever the sender did not type with a left-to-right mark.
  const attached = (line: string): boolean => line.startsWith("\u200e") || ATTACHMENT.test(line.trim());
  const text = (attached(lines[0] ?? "") ? lines.slice(1) : lines).join("\n").trim();
  return [{ ...entry, text, wordless: text === "" }];
}

/** WhatsApp's exports, and other logs with a time before each `Name: text`. */
export function whatsAppLog(lines: Iterable<string>, file: string): Log {
  const entries: Entry[] = [];
  let style: string | undefined;
  let open: Entry | undefined;
  let count = 0;
  for (const text of lines) {
    const line = ++count;
    const start = stamped(text);
    if (!start || start.style !== (style ?? start.style)) {
      if (open) open.text += `\n${text.replace(/^\ufeff/, "")}`;
      continue;
    }
    const [, name, said = ""] = SPOKEN.exec(start.rest) ?? [];
    const speaker = name
      ?.replace(/[\u200e\u202a-\u202e]/g, "")
      .replace(/^~/, "")
      .trim();
    // A line without a sender is the service's own.
    open = speaker ? { speaker, text: said, time: start.time, place: () => ({ file, line }) } : undefined;
    if (!open) continue;
    style = start.style;
    entries.push(open);
  }
  return { entries: entries.flatMap(finished), place: () => entries[0]?.place() ?? { file } };
}
