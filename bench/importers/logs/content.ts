import { isRecord } from "../document.js";
import { fieldsOf, stringOf } from "./log.js";
import { decoded, isSet } from "./paths.js";

/** What a message's content holds besides any thinking. */
export interface Said {
  text: string;
  /** A call to a tool, or its result. */
  tool?: boolean;
  attached?: boolean;
}

const UNSHOWN = /think|thought|reasoning|injected/i;
const TOOL = /tool|function|_call|^mcp_|code_?execution|executable_?code/i;
const MEDIA = /image|audio|video|file|document|blob|^uri$|inline_?data/i;
const CALL_KEYS = ["tool_calls", "toolCalls", "function_call", "toolInvocations"];
/** The items of OpenAI's Responses that stand between its messages. */
const TOOL_ITEM = /_call(?:_output)?$|^(?:reasoning|item_reference|compaction|mcp_\w+)$/;

function partsIn(part: unknown): Said[] | undefined {
  if (typeof part === "string" || part === null) return [{ text: part ?? "" }];
  if (Array.isArray(part)) {
    const parts = part.map(partsIn);
    return parts.includes(undefined) ? undefined : parts.flatMap((one) => one ?? []);
  }
  if (!isRecord(part)) return undefined;
  const type = stringOf(part.type ?? part.content_type) ?? "";
  if (UNSHOWN.test(type) || part.thought === true || fieldsOf(part.style).type === "thinking") return [];
  // Gemini and Bedrock name a part's kind by its key.
  const kinds = type ? [type] : Object.keys(part).filter((key) => isSet(part[key]));
  // A picture keeps its data under `content`.
  const words = part.text ?? part.refusal ?? (MEDIA.test(type) ? null : (part.content ?? part.parts ?? part.value));
  const tool = kinds.some((kind) => TOOL.test(kind));
  if (tool && type) return [{ text: "", tool }];
  const text = typeof words === "number" ? `${words}` : (words ?? "");
  const inner = partsIn(text);
  return inner && [...inner, { text: "", tool, attached: kinds.some((kind) => MEDIA.test(kind)) }];
}

/** Text, or the parts of any model's API. Undefined for what is neither. */
export function saidIn(content: unknown, joiner: string = "\n"): Said | undefined {
  if (typeof content === "string") return { text: content };
  const parts = partsIn(content);
  if (!parts) return undefined;
  const said = {
    text: parts.flatMap(({ text }) => text || []).join(joiner),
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

export function callsTool(message: unknown): boolean {
  const fields = fieldsOf(message);
  return [fields, fieldsOf(fields.additional_kwargs)].some((holder) => CALL_KEYS.some((key) => isSet(holder[key])));
}

export function isToolItem(message: unknown): boolean {
  const { role, type } = fieldsOf(message);
  return !role && typeof type === "string" && TOOL_ITEM.test(type);
}

/** The role of a message of a model's API. LangChain calls it `type`. */
export function apiRole(message: Record<string, unknown>): unknown {
  if (isToolItem(message)) return "tool";
  const isTyped = "content" in message && /^(?:human|ai|system|tool)$/.test(stringOf(message.type) ?? "");
  return message.role === undefined && isTyped ? message.type : message.role;
}

export function apiContent({ content, parts, refusal, audio }: Record<string, unknown>): unknown {
  if (content && !(Array.isArray(content) && content.length === 0)) return content;
  return parts ?? stringOf(refusal) ?? stringOf(fieldsOf(audio).transcript) ?? content;
}
