import { BenchError, type Place } from "../../core/errors.js";
import { isRecord, type Located, partOf } from "../document.js";
import { knownColumns } from "./columns.js";
import { apiContent, apiRole, callsTool, saidIn } from "./content.js";
import { type Entry, fieldsOf, listOf, stringOf } from "./log.js";
import { formatLine } from "./log-format.js";
import { isApiMessage, isMessage } from "./own-format.js";
import { decoded, isSet, itemsOf, stringAt, valueAt } from "./paths.js";
import { roleOf } from "./speakers.js";

/** One request to a model, as a trace records it. */
export interface Call {
  input: Entry[];
  output: Entry[];
  start?: string;
  end?: string;
  session?: string;
  trace?: string;
  /** Of a response, and of the one that it continues on the server. */
  id?: string;
  previous?: string;
  place(): Place;
}

/** A step of a trace, which may be a call. */
interface Span extends Omit<Call, "input" | "output"> {
  input?: unknown;
  output?: unknown;
  system?: unknown;
  span?: string;
  parent?: string;
}

/** Where Langfuse and OpenTelemetry list their steps. */
const LISTS = [
  "resourceSpans",
  "batches",
  "scopeSpans",
  "instrumentationLibrarySpans",
  "spans",
  "resourceLogs",
  "scopeLogs",
  "logRecords",
  "traces",
  "observations",
  "data",
];
const INPUT = ["input", "request", "prompt"];
const OUTPUT = ["output", "response", "completion"];
/** Where requests and responses keep their messages or their text. */
const INSIDE = {
  user: [
    "messages",
    "contents",
    "input",
    "prompt",
    "kwargs.messages",
    "question",
    "query",
    "message",
    "content",
    "text",
  ],
  assistant: [
    "choices.0.message",
    "choices.0.text",
    "candidates.0.content",
    "messages",
    "output",
    "message",
    "completion",
    "content",
    "text",
  ],
};
const BROKEN_MESSAGES =
  /^[\s"]*(?:\[\s*)?\{\s*\\?["'](?:(?:role|messages|parts)\\?["']\s*:|[\s\S]{0,2000}?["']role\\?["']\s*:)/;
/** Before `gen_ai.input.messages`, each key of each message was an attribute. */
const NUMBERED = {
  input: /^(?:gen_ai\.prompt|llm\.input_messages)\.(\d+)\.(?:message\.)?(role|content|tool_calls)/,
  output: /^(?:gen_ai\.completion|llm\.output_messages)\.(\d+)\.(?:message\.)?(role|content|tool_calls)/,
};

function entryOf(message: Record<string, unknown>, place: () => Place): Entry {
  const word = stringOf(apiRole(message));
  const role = message.tool_call_id ? "tool" : roleOf(word ?? "");
  const content = apiContent(message) ?? "";
  const said = saidIn(content) ?? { text: JSON.stringify(content) };
  const isSilent = said.text.trim() === "";
  if (role === "tool" || (isSilent && (said.tool || callsTool(message)))) return { role: "tool", text: "", place };
  return { role, speaker: word, text: said.text, wordless: isSilent && said.attached, place };
}

/** Langfuse's `@observe` records all that a function was given. */
function argumentIn({ args, kwargs }: Record<string, unknown>, place: () => Place): Entry[] {
  const given = [...listOf(args), ...Object.values(fieldsOf(kwargs))];
  const [only, ...others] = given.filter((one) => stringOf(one) === one || listOf(one).some(isApiMessage));
  if (only && others.length === 0) return entriesIn(only, "user", place);
  const remedy = `Name it in driftbench.yaml, such as: ${formatLine({ prompt: "input.args.0", reply: "output" })}`;
  throw new BenchError("this call does not show which argument is the user's text", remedy, place());
}

function entriesIn(written: unknown, role: keyof typeof INSIDE, place: () => Place): Entry[] {
  const value = decoded(written);
  if (typeof value === "string" && BROKEN_MESSAGES.test(value)) {
    const remedy = "Record them as JSON, raise the limit on the length of values in your tracing, or remove this call.";
    throw new BenchError("the messages of this call are cut short or no JSON", remedy, place());
  }
  const items = [value].flat(2).map(decoded);
  if (
    value === undefined ||
    value === null ||
    (Array.isArray(value) && !items.some((item) => typeof item !== "number"))
  )
    return [];
  if (items.some(isApiMessage))
    return items.flatMap((item) => (isMessage(item) ? entryOf(fieldsOf(item), place) : entriesIn(item, role, place)));
  if (callsTool(value)) return [entryOf({ ...fieldsOf(value), role }, place)];
  const inside = isRecord(value) ? valueAt(value, INSIDE[role]) : undefined;
  if (inside !== undefined) return entriesIn(inside, role, place);
  if (role === "user" && isRecord(value) && "args" in value && "kwargs" in value) return argumentIn(value, place);
  // Text that only looks like JSON, such as a reply's envelope, stays as it was written.
  const said = typeof value === "string" ? undefined : saidIn(value);
  const isParts = said && (said.text !== "" || said.tool || said.attached);
  const text = typeof value === "string" ? value : typeof written === "string" ? written : JSON.stringify(value);
  return [entryOf({ role, content: isParts ? value : text }, place)];
}

/** OTLP wraps each value in its type, and lists the keys of a set. */
function unwrapped(value: unknown): unknown {
  const { arrayValue, kvlistValue, stringValue, intValue, boolValue, doubleValue } = fieldsOf(value);
  if (arrayValue) return listOf(fieldsOf(arrayValue).values).map(unwrapped);
  return kvlistValue
    ? attributesOf(fieldsOf(kvlistValue).values)
    : (stringValue ?? intValue ?? boolValue ?? doubleValue);
}

function attributesOf(written: unknown): Record<string, unknown> {
  if (!Array.isArray(written)) return fieldsOf(written);
  return Object.fromEntries(written.map(fieldsOf).map(({ key, value }) => [stringOf(key), unwrapped(value)]));
}

function numbered(attributes: Record<string, unknown>, pattern: RegExp): unknown[] | undefined {
  const messages: Record<string, Record<string, unknown>> = {};
  for (const [key, value] of Object.entries(attributes)) {
    const [, index, field] = pattern.exec(key) ?? [];
    if (index && field && !/contents\.\d+\.message_content\.(?!text)/.test(key))
      messages[index] = { ...messages[index], [field]: value };
  }
  return Object.keys(messages).length > 0 ? Object.values(messages) : undefined;
}

const isOtelSpan = (fields: Record<string, unknown>): boolean =>
  "attributes" in fields && ["spanId", "span_id", "context", "traceId"].some((key) => key in fields);

function otelSpan(fields: Record<string, unknown>, place: () => Place): Span {
  const attributes: Record<string, unknown> = Object.assign(
    {},
    ...[...listOf(fields.events), fields].map((one) => attributesOf(fieldsOf(one).attributes)),
  );
  const isChat = !/tool|embed|retriev/.test(stringOf(attributes["gen_ai.operation.name"]) ?? "");
  const side = (name: "input" | "output"): unknown =>
    isChat ? (attributes[`gen_ai.${name}.messages`] ?? numbered(attributes, NUMBERED[name])) : undefined;
  return {
    input: side("input"),
    output: side("output"),
    system: attributes["gen_ai.system_instructions"],
    start: stringAt(fields, ["startTimeUnixNano", "start_time", "timeUnixNano"]),
    end: stringAt(fields, ["endTimeUnixNano", "end_time", "timeUnixNano"]),
    session: stringAt(attributes, ["gen_ai.conversation.id", "session.id", "langfuse.session.id"]),
    trace: stringAt(fields, ["traceId", "context.trace_id", "trace_id"]),
    span: stringAt(fields, ["spanId", "context.span_id", "span_id"]),
    parent: stringAt(fields, ["parentSpanId", "parent_id", "parent_span_id"]),
    place,
  };
}

const isObservation = (fields: Record<string, unknown>): boolean =>
  "type" in fields &&
  ("startTime" in fields || "start_time" in fields) &&
  ("traceId" in fields || "trace_id" in fields || fields.type === "GENERATION");

/** A record with one of these is a transcript, whatever else it holds. */
const TRANSCRIPT_KEYS = ["language", "timezone", "character", "topics", "state", "expect", "simulated"];

/** A request's own keys with the API's response beside them, which is empty if the call failed. */
export function isAnswered(value: unknown): boolean {
  const fields = fieldsOf(value);
  const last = listOf(fields.messages).at(-1);
  if (!("response" in fields) || !isApiMessage(last) || TRANSCRIPT_KEYS.some((key) => key in fields)) return false;
  if (apiRole(fieldsOf(last)) === "assistant") return false;
  const response = decoded(fields.response);
  return isSet(response) ? isSet(valueAt(response, ["choices", "candidates", "role"])) : "model" in fields;
}

const isEarlierTurn = (turn: unknown): boolean => listOf(turn).length === 2 || isApiMessage(turn);

/** The messages of a record for training, which brings its own history. */
function instructionIn(fields: Record<string, unknown>): unknown[] | undefined {
  const history = decoded(fields.history);
  if (!Array.isArray(history) && !("instruction" in fields)) return undefined;
  const asked = [fields.instruction, valueAt(fields, [...INPUT, "query", "question"])].filter(Boolean);
  if (asked.length === 0 || asked.some((text) => typeof text !== "string" || typeof decoded(text) === "object"))
    return undefined;
  const earlier = listOf(history).flatMap((turn) =>
    Array.isArray(turn) ? turn.map((content, index) => ({ role: index ? "assistant" : "user", content })) : turn,
  );
  const system = fields.system ? [{ role: "system", content: fields.system }] : [];
  const content = asked.join("\n");
  // An app may log the history after it has added this turn.
  const isAt = (index: number, text: unknown): boolean => fieldsOf(earlier.at(index)).content === text;
  const end = isAt(-2, content) && isAt(-1, valueAt(fields, OUTPUT)) ? -2 : isAt(-1, content) ? -1 : undefined;
  return [...system, ...earlier.slice(0, end), { role: "user", content }];
}

/** Rows with a conversation or a time are a table. So are instructions with a user, or with an input that may be the user's text. */
function standsAlone(fields: Record<string, unknown>): boolean {
  if (!instructionIn(fields) || "expect" in fields) return false;
  const { groupBy, person, time } = knownColumns(Object.keys(fields));
  const history = listOf(decoded(fields.history));
  if (history.length > 0) return !(groupBy ?? time) && history.every(isEarlierTurn);
  return (
    Boolean(fields.instruction) && !(groupBy ?? person ?? time ?? stringAt(fields, [...INPUT, "query", "question"]))
  );
}

/** A Langfuse trace or observation, a logged request with its response, or a response alone. */
function plainSpan(fields: Record<string, unknown>, place: () => Place): Span {
  const isStep = isObservation(fields);
  const isChat = !isStep || /^generation$/i.test(stringOf(fields.type) ?? "");
  const response = fields.object === "response" ? fields : fieldsOf(decoded(valueAt(fields, OUTPUT)));
  const start =
    stringAt(fields, ["startTime", "start_time", "timestamp", "created_at", "createdAt"]) ??
    stringAt(response, ["created_at", "created"]);
  return {
    input: isChat
      ? isAnswered(fields)
        ? fields.messages
        : (instructionIn(fields) ?? valueAt(fields, INPUT))
      : undefined,
    output: isChat ? valueAt(fields, OUTPUT) : undefined,
    start,
    end: stringAt(fields, ["endTime", "end_time", "completed_at"]) ?? start,
    session: stringAt(fields, ["sessionId", "session_id", "conversation_id", "conversation.id"]),
    trace: stringAt(fields, isStep ? ["traceId", "trace_id"] : "id"),
    span: stringOf(fields.id),
    parent: stringAt(fields, ["parentObservationId", "parent_observation_id"]),
    id: stringOf(response.id),
    previous: stringOf(response.previous_response_id),
    place,
  };
}

const hasText = ({ input, output }: Span): boolean => Boolean(input || output);

function spansIn(record: Located): Span[] {
  if (Array.isArray(record.value)) return itemsOf(record).flatMap(spansIn);
  const outer = fieldsOf(record.value);
  const place = (): Place => record.placeOf([]);
  if (isOtelSpan(outer)) return [otelSpan(outer, place)];
  // A download from Langfuse has the observations beside the trace, and again without their text inside it.
  const fields = { ...fieldsOf(outer.trace), ...outer };
  const own = plainSpan(fields, place);
  const steps = LISTS.flatMap((key) => (Array.isArray(fields[key]) ? spansIn(partOf(record, key, fields[key])) : []));
  if (!steps.some(hasText)) return [own, ...steps];
  return steps.map((step) => ({ ...step, session: step.session ?? own.session, trace: step.trace ?? own.trace }));
}

/** Whether a record is a trace, a step of one, or a request whose input is a list of messages. */
export function isTraced(fields: unknown): boolean {
  if (!isRecord(fields)) return false;
  if (isOtelSpan(fields) || isObservation(fields) || (fields.object === "response" && "output" in fields)) return true;
  if (["resourceSpans", "resourceLogs", "scopeSpans"].some((key) => Array.isArray(fields[key]))) return true;
  if (Array.isArray(fields.observations) && ("trace" in fields || ("input" in fields && "id" in fields))) return true;
  if (LISTS.some((key) => isTraced(listOf(fields[key])[0]))) return true;
  if (!OUTPUT.some((key) => key in fields)) return false;
  if (isAnswered(fields) || standsAlone(fields)) return true;
  const input = decoded(valueAt(fields, INPUT));
  const isResponse = fieldsOf(decoded(valueAt(fields, OUTPUT))).object === "response";
  return isResponse || listOf(isRecord(input) ? valueAt(input, INSIDE.user) : input).some(isApiMessage);
}

/** The calls to a model in a list of traces or steps. One that only wraps other calls repeats them, and is left out. */
export function callsIn(record: Located): Call[] {
  const spans = spansIn(record);
  const keyOf = (trace?: string, span?: string): string | undefined => span && `${trace} ${span}`;
  const parents = new Map(spans.map(({ trace, span, parent }) => [keyOf(trace, span), keyOf(trace, parent)]));
  const sessions = new Map(
    spans.flatMap(({ trace, session }) => (trace && session ? [[trace, session] as const] : [])),
  );
  const wrapping = new Set<string | undefined>();
  for (const { trace, parent } of spans.filter(({ output }) => output))
    for (let key = keyOf(trace, parent); key && !wrapping.has(key); key = parents.get(key)) wrapping.add(key);
  return spans
    .filter((span) => hasText(span) && !wrapping.has(keyOf(span.trace, span.span)))
    .map(({ system, ...span }) => {
      const { place } = span;
      const output = entriesIn(span.output, "assistant", place);
      const instructions = system ? [entryOf({ role: "system", content: decoded(system) }, place)] : [];
      return {
        ...span,
        session: span.session ?? sessions.get(span.trace ?? ""),
        input: [...instructions, ...entriesIn(span.input, "user", place)],
        // An agent's output may be the whole history again.
        output: output.slice(output.findLastIndex(({ role }) => role === "user") + 1),
      };
    });
}
