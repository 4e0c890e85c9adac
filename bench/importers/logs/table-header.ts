/** Headers without case, spaces or punctuation. Where a table has several for one column, the earlier one counts. */
const HEADERS = {
  role: "role rolle",
  speaker: "speaker sender sendername author authorname from name username sprecher absender autor von wer who",
  text: "content text messagetext message msg body utterance inhalt nachrichtentext nachricht mitteilung",
  prompt: "user usermessage human prompt input question nutzer benutzer eingabe frage",
  reply: "assistant bot botmessage botresponse reply response output answer assistent antwort ausgabe",
  time: "timestamp datetime createdat sentat time zeitstempel zeitpunkt datumuhrzeit datumzeit gesendet gesendetam uhrzeit zeit",
  date: "date datum day tag",
  conversation:
    "conversationid conversation chatid chat threadid thread gesprächid gespräch gespraech unterhaltung konversation sessionid",
  language: "language sprache",
  timezone: "timezone zeitzone",
};
const DELIMITERS = [",", ";", "\t", "|"];
/** Room for a title and notes above the header. */
export const HEADER_LINES = 30;

export type Column = keyof typeof HEADERS;

export interface TableHeader {
  /** From 0. */
  line: number;
  delimiter: string;
  width: number;
  columns: Partial<Record<Column, number>>;
}

function bare(cell: string): string {
  return cell
    .normalize("NFC")
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}]/gu, "");
}

export function columnsOf(cells: readonly string[]): TableHeader["columns"] | undefined {
  const names = cells.map(bare);
  const columns: TableHeader["columns"] = {};
  for (const [column, known] of Object.entries(HEADERS) as [Column, string][]) {
    const found = known.split(" ").find((name) => names.includes(name));
    if (found) columns[column] = names.indexOf(found);
  }
  const { role, speaker, text, prompt, reply, ...shared } = columns;
  if (text !== undefined && (role ?? speaker) !== undefined && reply === undefined)
    return { ...shared, role, speaker, text };
  if (reply !== undefined && (prompt ?? text) !== undefined) return { ...shared, prompt: prompt ?? text, reply };
  // `user,message` names who wrote it.
  const author = names.findIndex((name) => ["user", "nutzer", "benutzer"].includes(name));
  return text !== undefined && author >= 0 ? { ...shared, speaker: author, text } : undefined;
}

/** The first line that names who speaks and what is said, or a prompt and its reply. */
export function findHeader(lines: readonly string[]): TableHeader | undefined {
  for (const [line, text] of lines.slice(0, HEADER_LINES).entries()) {
    for (const delimiter of text.length < 10_000 ? DELIMITERS : []) {
      const cells = text.split(delimiter);
      const columns = columnsOf(cells);
      if (columns) return { line, delimiter, width: cells.length, columns };
    }
  }
  return undefined;
}
