import { BenchError } from "../../core/errors.js";
import type { Entry, Log } from "./log.js";
import { isBareClock, parseStamp } from "./stamp.js";

interface StampedLine {
  time: string;
  /** How the time is set off, which stays the same through one export. */
  style: string;
  rest: string;
  isUnreadable?: boolean;
}

const STYLES = Object.entries({
  ios: /^\[([^[\]]{4,50})\]:?\s(.*)$/s,
  android: /^(.{8,50}?)\s[-–|]\s(.*)$/s,
  bare: /^([\d./-]{6,10}(?:T|,?\s)[\d:.,]{4,18}(?:\s?[AP]M|Z|[+-][\d:]{2,5})?):?\s+(.*)$/is,
});
const LIKE_TIME = String.raw`\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?[T,\s][^:[\]]{0,12}?\d[:.h]\d[\d:.]{0,12}`;
/** Lines that start like a message, whether or not their time can be read. A program's log puts a level before the dash. */
const LIKE_STYLES = Object.entries({
  android: new RegExp(String.raw`^(${LIKE_TIME}(?!\d)(?!\S* (?:INFO|DEBUG|WARN|ERROR))[^:]{0,20}?)\s[-–]\s(.*)$`, "s"),
  ios: new RegExp(String.raw`^\[(${LIKE_TIME}[^[\]]{0,20})\]:?\s(.*)$`, "s"),
  bare: new RegExp(String.raw`^(${LIKE_TIME}\S{0,8})\s([^:]{1,60}:\s.*)$`, "s"),
});
const SPOKEN = /^([^:"„“\t]{1,60}):(?:(?:\s|(?=\u200e))(.*))?$/s;
const MARKS = /^[\ufeff\u200e\u200f]+/;
const NOTICE =
  /^(?:Messages (?:and calls|to this \p{L}+) are .*end-to-end|Nachrichten (?:und Anrufe|in diesem Chat) .*Ende-zu-Ende)/u;
const oneOf = (...patterns: RegExp[]): string => `(?:${patterns.map(({ source }) => source).join("|")})`;
const FILE = oneOf(
  /<(?:(?:Media|Video note|View once [a-z ]+) omitted|Medien (?:ausgeschlossen|weggelassen))>/,
  /<(?:attached|Anhang|angehängt): [^>]*>/,
  /(?:image|video(?: note)?|audio|sticker|GIF|document|Contact card) omitted/,
  /(?:Bild|Video(?:nachricht|notiz)?|Audio|Sticker|GIF|Dokument|Kontaktkarte) (?:weggelassen|ausgelassen)/,
);
/** A first line that nobody typed. Any further lines are its caption. */
const ATTACHMENT = new RegExp(
  `^${oneOf(
    new RegExp(String.raw`(?:[^\u200e]{1,200}\.\w{2,5}(?: • \u200e?\d+ \u200e?\w+)? \u200e)?${FILE}`),
    /.{1,200}\.\w+ \((?:file attached|Datei angehängt)\)/,
    /(?:location|Standort): https?:\/\/\S*(?:maps|foursquare|[?&](?:q|ll)=)\S*/,
    /(?:live location shared|Live-Standort (?:wird )?geteilt)\.?/,
    /(?:This message was deleted(?: by admin .+)?|You deleted this message|Message deleted)\.?/,
    /(?:Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht)\.?/,
    /(?:Waiting for this message|Warte auf diese Nachricht)(?:\. (?:This may take|Das kann|Dies kann).*|\.)?/,
    /(?:Missed (?:group )?(?:voice|video) call|Verpasster (?:Gruppen-?)?(?:Sprach|Video)anruf)(?:[.,] \u200e.*)?|null/,
  )}$`,
  "i",
);
/** iOS puts a caption before the file. */
const AFTER_CAPTION = new RegExp(String.raw`\s\u200e${FILE}$`, "i");
const POLL = /^(?:POLL|UMFRAGE):\n[\s\S]*\n\u200e?OPTION: /;
/** iOS writes these under a sender's name, and only a mark tells them from typed text. */
const MARKED_NOTICE = new RegExp(
  oneOf(
    /^(?:(?:Silenced |Group )?(?:[Vv]oice|[Vv]ideo) call|(?:Sprach|Video|Gruppen)anruf)(?:[.,] |$)/,
    /^(?:You|(?:[\p{Lu}\p{N}+~(]\S*\s){0,3}(?!I\b|We\b)[\p{Lu}\p{N}+~(]\S*)(?:'re)? (?:added|removed|left\.?$|joined|created|changed|pinned|(?:un)?blocked|deleted|turned o(?:n|ff)|started a|now an admin|is a contact)/u,
    /^(?:Du|(?!Ich\b)[\p{Lu}\p{N}+~].{0,40}) (?:hast|hat|bist|ist|wurde) .*(?:hinzugefügt|entfernt|verlassen|beigetreten|erstellt|geändert|fixiert|blockiert|freigegeben|gelöscht|aktiviert|gestartet|ein Kontakt|Admin|neue Telefonnummer)(?:\.|$)/u,
    /security code|Sicherheitsnummer|isappearing messages|elbstlöschende Nachrichten|business account|Unternehmenskonto/,
    /view once|Einmalansicht|secure service from Meta|sicheren Service von Meta|Tap to |Tippe(?:, um| für)/,
  ),
  "u",
);
const EDITED = /\u200e?<(?:This message was edited|Diese Nachricht wurde bearbeitet)\.?>$/;

function stamped(written: string, known?: string): StampedLine | undefined {
  const line = written.replace(MARKS, "");
  const matching = (styles: typeof STYLES): StampedLine[] =>
    styles.flatMap(([style, pattern]) => {
      const [, time, rest = ""] = pattern.exec(line) ?? [];
      return time ? { time, style, rest } : [];
    });
  const read = matching(STYLES).find(
    ({ time, style }) => parseStamp(time)?.clock || (style === "ios" && isBareClock(time)),
  );
  if (read && (read.style !== "bare" || known === "bare")) return read;
  // Read as a bare time, an unknown word for the part of the day would pass for the start of a name.
  const [like] = matching(LIKE_STYLES);
  return like && like.style !== read?.style ? { ...like, isUnreadable: true } : read;
}

/** The sender, if this line opens a message such as `29.01.18, 23:33 - Name: text`. */
export function stampedSpeaker(line: string): string | undefined {
  return SPOKEN.exec(stamped(line)?.rest ?? "")?.[1];
}

/** `isMarked`: the whole line opens with a left-to-right mark, as iOS writes a file's in every language. */
function finished({ isMarked, ...entry }: Entry & { isMarked: boolean }, style: string | undefined): Entry[] {
  const written = entry.text.trim().replace(EDITED, "").trim();
  const unmarked = written.replace(MARKS, "");
  if (NOTICE.test(unmarked)) return [];
  const [first = "", ...rest] = unmarked.split("\n");
  // A keyboard that also writes from right to left puts the same mark before typed text.
  const isOwn =
    style === "ios" &&
    written.startsWith("\u200e") &&
    (MARKED_NOTICE.test(first) || (isMarked && /^<.*>$|^(?:\S+ ){1,2}\p{L}+$/u.test(first)));
  const lines = isOwn || ATTACHMENT.test(first.trim()) ? rest : [first, ...rest];
  const text = POLL.test(unmarked) ? "" : lines.join("\n").replace(AFTER_CAPTION, "").trim();
  return [{ ...entry, text, wordless: text === "" }];
}

/** WhatsApp's exports, and other logs with a time before each `Name: text`. */
export function whatsAppLog(lines: Iterable<string>, file: string): Log {
  const entries: (Entry & { isMarked: boolean })[] = [];
  let style: string | undefined;
  let open: (typeof entries)[number] | undefined;
  let count = 0;
  for (const text of lines) {
    const line = ++count;
    const start = stamped(text, style);
    if (!start || start.style !== (style ?? start.style)) {
      if (open) open.text += `\n${text.replace(/^\ufeff/, "")}`;
      continue;
    }
    if (start.isUnreadable && (style || SPOKEN.test(start.rest))) {
      const remedy =
        "Write it like 2026-03-02T21:40. If the line belongs to the message before, start it with a space.";
      throw new BenchError(`"${start.time}" is not a time`, remedy, { file, line });
    }
    const [, name, said = ""] = SPOKEN.exec(start.rest) ?? [];
    const speaker = name
      ?.replace(/[\u200e\u202a-\u202e]/g, "")
      .replace(/^~/, "")
      .trim();
    const isMarked = text.startsWith("\u200e");
    // A line without a sender is the service's own.
    open = speaker ? { speaker, text: said, time: start.time, isMarked, place: () => ({ file, line }) } : undefined;
    if (!open) continue;
    style = start.style;
    entries.push(open);
  }
  return { entries: entries.flatMap((entry) => finished(entry, style)), place: () => entries[0]?.place() ?? { file } };
}
