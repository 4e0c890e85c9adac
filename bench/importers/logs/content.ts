import { isRecord } from "../document.js";
import { fieldsOf, listOf, stringOf } from "./log.js";
import { decoded, isSet } from "./paths.js";
import { roleOf } from "./speakers.js";

/** What a message's content holds besides any thinking. */
export interface Said {
  text: string;
  /** A call to a tool, or its result. */
  tool?: boolean;
  attached?: boolean;
}

/** Anthropic cuts a sentence into parts wherever a citation starts or ends. */
type Part = Said & { isCited?: boolean };

const UNSHOWN = /think|thought|reasoning|injected|^system[-_]prompt$/i;
const TOOL = /tool|function|_call|^mcp_|code_?execution|executable_?code|^retry-prompt$/i;
const MEDIA = /image|audio|video|file|document|blob|^uri$|inline_?data/i;
const CALL_KEY = /^(?:invalid_)?(?:tool|function)[ _]?(?:calls?|call_chunks|invocations)$/i;
/** Not `file` alone, which may name where a row came from. */
const ATTACHMENT_KEY =
  /^(?:has|num)?[ _]?(?:(?:attachment|media|file(?!$)|image|photo|picture|sticker|audio|video|embed)s?|anhang|anhänge|bild(?:er)?)[ _]?(?:urls?|ids?|count)?$/i;
const LANGCHAIN_TYPE = /^(?:(?:human|ai|system|tool|function|chat)(?:Message(?:Chunk)?)?|generic)$/i;
/** The items of OpenAI's Responses that stand between its messages. */
const TOOL_ITEM = /_call(?:_output)?$|^(?:reasoning|item_reference|compaction|mcp_\w+)$/;

function partsIn(part: unknown): Part[] | undefined {
  if (typeof part === "string" || part === null) return [{ text: part ?? "" }];
  if (Array.isArray(part)) {
    const parts = part.map(partsIn);
    return parts.includes(undefined) ? undefined : parts.flatMap((one) => one ?? []);
  }
  if (!isRecord(part)) return undefined;
  if (isRecord(part.citationsContent)) return partsIn(part.citationsContent);
  const type = stringOf(part.type ?? part.content_type ?? part.part_kind ?? part.part_type ?? part.kind) ?? "";
  if (UNSHOWN.test(type) || part.thought === true || fieldsOf(part.style).type === "thinking") return [];
  // Gemini and Bedrock name a part's kind by its key.
  const kinds = type ? [type] : Object.keys(part).filter((key) => isSet(part[key]));
  // A picture keeps its data under `content`.
  const words = part.text ?? part.refusal ?? (MEDIA.test(type) ? null : (part.content ?? part.parts ?? part.value));
  const tool = kinds.some((kind) => TOOL.test(kind));
  if (tool && type) return [{ text: "", tool }];
  const text = typeof words === "number" ? `${words}` : (words ?? "");
  const inner = partsIn(text)?.map((one) => (listOf(part.citations).length > 0 ? { ...one, isCited: true } : one));
  return inner && [...inner, { text: "", tool, attached: kinds.some((kind) => MEDIA.test(kind)) }];
}

/** Text, or the parts of any model's API. Undefined for what is neither. */
export function saidIn(content: unknown, joiner: string = "\n"): Said | undefined {
  if (typeof content === "string") return { text: content };
  const parts = partsIn(content);
  if (!parts) return undefined;
  const shown = parts.filter(({ text, tool }) => text || tool);
  const pieces = shown.map(({ text, isCited }, index) => {
    const before = shown[index - 1];
    return !text || (before?.text && (isCited || before.isCited)) ? text : joiner + text;
  });
  const said = {
    text: pieces.join("").slice(joiner.length),
    tool: parts.some(({ tool }) => tool),
    attached: parts.some(({ attached }) => attached),
  };
  const isForeign = isRecord(content) && !["type", "text", "content", "parts"].some((key) => key in content);
  return isForeign && !said.text && !said.tool && !said.attached ? undefined : said;
}

/** The list of parts that a text spells out, or else the text. */
export function storedParts(content: unknown): unknown {
  const parts = decoded(content);
  return Array.isArray(parts) && parts.length > 0 && parts.every((part) => fieldsOf(part).type) ? parts : content;
}

/** LangChain stores a message under `data` or, when it dumps one, under `kwargs` with its class at the end of `id`. */
export function langChainMessage(message: Record<string, unknown>): Record<string, unknown> | undefined {
  const { lc, id, type, data, kwargs } = message;
  const [kind, inner] = lc ? [listOf(id).at(-1), kwargs] : [type, isRecord(data) ? data : message];
  if (!isRecord(inner) || !("content" in inner) || !LANGCHAIN_TYPE.test(stringOf(kind) ?? "")) return undefined;
  return { ...inner, type: kind, role: inner.role ?? roleOf(`${kind}`) };
}

const unwrapped = (message: Record<string, unknown>): Record<string, unknown> =>
  message.role === undefined ? (langChainMessage(message) ?? message) : message;

const hasFilled = (holder: unknown, pattern: RegExp): boolean =>
  Object.entries(fieldsOf(decoded(holder))).some(([key, value]) => pattern.test(key) && isSet(value));

export function callsTool(message: unknown): boolean {
  const fields = unwrapped(fieldsOf(message));
  return [fields, fields.additional_kwargs].some((holder) => hasFilled(holder, CALL_KEY));
}

export const hasAttachment = (message: unknown): boolean => hasFilled(message, ATTACHMENT_KEY);

/** What the pieces of one streamed reply have in common. */
export function streamOf(message: unknown): string | undefined {
  const { type, id } = unwrapped(fieldsOf(message));
  return type === "AIMessageChunk" ? stringOf(id) : undefined;
}

export function isToolItem(message: unknown): boolean {
  const { role, type } = fieldsOf(message);
  return !role && typeof type === "string" && TOOL_ITEM.test(type);
}

/** The role of a message of a model's API. LangChain calls it `type`. */
export function apiRole(message: Record<string, unknown>): unknown {
  return isToolItem(message) ? "tool" : unwrapped(message).role;
}

export function apiContent(message: Record<string, unknown>): unknown {
  const { content, parts, refusal, audio } = unwrapped(message);
  if (content && !(Array.isArray(content) && content.length === 0)) return content;
  return parts ?? stringOf(refusal) ?? stringOf(fieldsOf(audio).transcript) ?? content;
}
