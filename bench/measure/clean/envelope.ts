import { jsonrepair } from "jsonrepair";

export interface Unwrapped {
  text: string;
  /** The opening of the envelope, as evidence. */
  opening: string;
  kind: "envelope" | "tool-call";
  error?: true;
}

/** Keys that hold the reply, the likeliest first. */
const REPLY_KEYS = [
  ...["reply", "response", "antwort", "answer", "message", "nachricht", "text", "content", "say", "says", "speech"],
  ...["dialogue", "utterance", "output", "msg", "messages", "replies", "arguments", "parameters"],
];
const BOOKKEEPING_KEY =
  /thought|think|reason|mood|emotion|context|intent|tone|role|^name$|type|language|time|date|^id$|gedanke|stimmung/i;
const OPENING =
  /(?:```[a-z]*\s{0,20})?(?:\[\s{0,20})?\{\s{0,200}(?:["'“”„][^"'“”\n{}]{1,60}["'“”]|[A-Za-z_]\w{0,40}) ?:/i;
const QUOTED_KEY = /\{\s*["'“”„]/;
const REPORTS_ERROR =
  /(?<!\\)"(?:errors?|exception|error_?(?:message|code|type))"\s*:\s*(?:\[\s*)?(?:true|[1-9]|\{\s*"|"[^"])|(?<!\\)"(?:status(?:_?code)?|code|type)"\s*:\s*"?(?:[45]\d\d|error)\b|^\{\s*"detail"\s*:/i;
const CALLS_TOOL =
  /^[^:]{0,20}"(?:name|tool|tool_name|function|tool_calls|function_call)"\s*:[\s\S]{0,200}?"(?:arguments|parameters|args)"\s*:/;
const DEEPEST = 8;
const LONGEST_REPAIR = 50_000;

const keyWords = (key: string): string[] => key.split(/[_\s-]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());

/** The text under a reply key or, with `anyKey`, else the longest text that is not bookkeeping. */
function replyIn(value: unknown, anyKey: boolean, depth: number = 0): string | undefined {
  if (typeof value === "string") return anyKey ? value : undefined;
  if (!value || typeof value !== "object" || depth > DEEPEST) return undefined;
  if (Array.isArray(value)) {
    const parts = value.flatMap((part) => replyIn(part, anyKey, depth + 1) ?? []);
    return parts.length > 0 ? parts.join("\n") : undefined;
  }
  const entries = Object.entries(value);
  const spoken = entries.filter(([key]) => !BOOKKEEPING_KEY.test(key));
  for (const name of REPLY_KEYS) {
    const entry =
      entries.find(([key]) => key.toLowerCase() === name) ?? spoken.find(([key]) => keyWords(key).includes(name));
    const text = entry && (entry[1] === null ? "" : replyIn(entry[1], true, depth + 1));
    if (text !== undefined) return text;
  }
  const longest = (texts: string[]): string | undefined => texts.sort((a, b) => b.length - a.length)[0];
  return (
    longest(spoken.flatMap(([, part]) => replyIn(part, false, depth + 1) ?? [])) ??
    (anyKey ? longest(spoken.flatMap(([, part]) => replyIn(part, true, depth + 1) ?? [])) : undefined)
  );
}

function valueAt(value: unknown, path: string): unknown {
  return path.split(".").reduce<unknown>((part, key) => (part as Record<string, unknown> | undefined)?.[key], value);
}

function attempt(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** For a reply with unescaped quotes inside, which a repair would cut short: read up to the next key or the end. */
function readLoosely(body: string, keys: readonly string[]): string | undefined {
  for (const key of keys) {
    const start = body.toLowerCase().indexOf(`"${key.toLowerCase()}"`);
    const found =
      start >= 0 && /^"[^"]+"\s*:\s*"([\s\S]*?)(?:"\s{0,20}(?:,\s*"\w+"\s*:|,?\s*\}|,?$)|$)/.exec(body.slice(start));
    if (!found) continue;
    return (found[1] ?? "").replace(/\\(?:u[0-9a-f]{4}|["\\/nrt])/gi, (code) =>
      String(attempt(() => JSON.parse(`"${code}"`)) ?? code),
    );
  }
  return undefined;
}

function read(body: string, anyKey: boolean, key: string | undefined): string | undefined {
  const from = (value: unknown): string | undefined => {
    if (!value || typeof value !== "object") return undefined;
    // An envelope of bookkeeping alone said nothing to the user.
    return (
      (key ? replyIn(valueAt(value, key), true) : undefined) ?? replyIn(value, anyKey) ?? (anyKey ? "" : undefined)
    );
  };
  const parsed = attempt(() => JSON.parse(body));
  if (parsed !== undefined) return from(parsed);
  return (
    readLoosely(body, [...(key?.split(".").slice(-1) ?? []), ...REPLY_KEYS]) ??
    (body.length <= LONGEST_REPAIR ? from(attempt(() => JSON.parse(jsonrepair(body)))) : undefined)
  );
}

/** Where the envelope that opens `rest` ends. One that was cut off runs to the end. */
function envelopeEnd(rest: string): number {
  const closing = rest.lastIndexOf("}");
  if (closing < 0 || /^\s*,\s*"/.test(rest.slice(closing + 1))) return rest.length;
  return rest.startsWith("[") ? Math.max(closing, rest.lastIndexOf("]")) + 1 : closing + 1;
}

/** Takes the reply out of a JSON envelope, fenced or broken. Prose around the envelope is kept. */
export function unwrapEnvelope(text: string, key?: string): Unwrapped | undefined {
  const opening = text.includes("{") ? OPENING.exec(text) : null;
  if (!opening) return undefined;
  const before = text.slice(0, opening.index).trim();
  const rest = text.slice(opening.index).replace(/^```[a-z]*\s*/i, "");
  const end = envelopeEnd(rest);
  const after = rest
    .slice(end)
    .replace(/^\s*```/, "")
    .trim();
  const body = rest
    .slice(0, end)
    .replace(/```\s*$/, "")
    .trimEnd();
  // JSON amid prose may be an example that the user asked for, so it must hold a reply key, and end the message.
  const alone = before === "" && after === "" && QUOTED_KEY.test(opening[0]);
  if (before !== "" && after !== "") return undefined;
  // A call that stands alone and holds a reply key is how some products send their message.
  if (CALLS_TOOL.test(body) && (!alone || read(body, false, key) === undefined))
    return { kind: "tool-call", text: before || after, opening: opening[0] };
  const reply = read(body, alone, key);
  if (reply === undefined) return undefined;
  const introduction = before.endsWith(":") || before === reply.trim() ? "" : before;
  const closingWords = after === reply.trim() ? "" : after;
  return {
    kind: "envelope",
    text: [introduction, reply, closingWords].filter(Boolean).join("\n"),
    opening: opening[0],
    error: REPORTS_ERROR.test(body) || undefined,
  };
}

const RESIDUE = new RegExp(String.raw`^(?:\x60{3}json\s*)?\[?\s*\{[\s\S]{0,400}?"(?:${REPLY_KEYS.join("|")})"\s*:\s*"`);

/** Whether text that is about to be judged is still an envelope. */
export function hasEnvelopeResidue(text: string): boolean {
  return RESIDUE.test(text);
}
