import { BenchError } from "../core/errors.js";
import { isPlainWord } from "../core/text.js";
import { isRecord } from "../importers/document.js";
import type { ModelSettings, Secret } from "./settings.js";
import { striker } from "./strike.js";

/** How many characters in a row give a secret away. A reply is measured, so it is altered on stronger evidence. */
const STRETCH = { error: 8, reply: 16 };
const SHORTEST_KEY = 8;
/** Of a server's error: what is searched for secrets, and what is shown of that. */
const LONGEST = { searched: 20_000, shown: 310 };
const KEY_NAME = /key|token|secret|pass(?:word|wd|phrase|$)|auth(?!or(?!i[sz]))|sig(?:nature|$)|cred|session|sid$/i;
/** Words that a reply may hold, as in a placeholder for a key or the name of a zone. */
const PLAIN_WORDS = /^\p{L}\p{Ll}{0,12}(?:[ /]\p{L}\p{Ll}{0,12})*$/u;
const NUMBERED_WORD = /^\p{L}\p{Ll}+\d{1,4}$/u;
const PUBLIC_HEADER = /^(?:accept|content-|user-agent)/i;

/** The whole, and each part that a server might quote alone. An ordinary word is a secret only within the whole. */
function withParts(value: string, separator: RegExp, name?: string): Secret[] {
  const parts = value.split(separator).filter((part) => part.length > 3 && !isPlainWord(part));
  return [{ value, isCompound: true }, ...parts.map((part) => ({ value: part, name }))];
}

/** All but the origin, and the `/v1` that every model server has. */
export function urlSecrets(url: string): Secret[] {
  if (!URL.canParse(url)) return [];
  const { pathname, search, searchParams } = new URL(url);
  const path = pathname.replace(/(?:\/v1(?:\/chat\/completions)?)?\/*$/, "");
  return [
    ...withParts(path, /[/:;=]/),
    { value: search, isCompound: true },
    ...[...searchParams].flatMap(([name, value]) => ({ value: value || name, name })),
  ];
}

export function headerSecrets(headers: Record<string, string>): Secret[] {
  return Object.entries(headers).flatMap(([name, value]) => {
    if (PUBLIC_HEADER.test(name)) return [];
    const cookies = name.toLowerCase() === "cookie" ? new URLSearchParams(value.replace(/;\s*/g, "&")) : [];
    return [
      ...withParts(value, /[\s;,]|=(?=[^=])/, name),
      ...Array.from(cookies, ([name, value]) => ({ name, value })),
    ];
  });
}

/** The texts of a request's body that stand under a name such as `api_key`. */
export function bodySecrets(value: unknown, name: string = ""): Secret[] {
  if (typeof value === "string") return KEY_NAME.test(name) && !value.includes("{{") ? [{ name, value }] : [];
  return value && typeof value === "object"
    ? Object.entries(value).flatMap(([key, part]) => bodySecrets(part, key))
    : [];
}

function secretsOf({ secrets = [], baseUrl = "", apiKeyEnv = "OPENAI_API_KEY" }: ModelSettings): Secret[] {
  const { OLLAMA_HOST = "", [apiKeyEnv]: key = "" } = process.env;
  // Its scheme and its host may each be left out.
  const urls = [
    baseUrl,
    OLLAMA_HOST.trim()
      .replace(/["']$/, "")
      .replace(/^(?:.*?:\/\/)?[^/]*/, "http://host"),
  ];
  return [...secrets, ...urls.flatMap(urlSecrets), { value: key.trim(), name: "key" }];
}

/** By its name or by its shape. A language, a zone, a date or a model's name is none, and a reply may well hold it. */
function isKey({ value, name = "", isCompound }: Secret): boolean {
  if (isCompound || value.length < SHORTEST_KEY || PLAIN_WORDS.test(value)) return false;
  const isJumble = (run: string): boolean =>
    /[a-z]/i.test(run) && (/\d/.test(run) ? run.length >= 10 : run.length >= 16 && !/^.[a-z]{0,23}$/.test(run));
  const changes = value.match(/(?=[a-z]\d|\d[a-z])/gi)?.length ?? 0;
  return (
    KEY_NAME.test(name) ||
    changes >= 3 ||
    value.split(/[^a-z\d]/i).some((run) => isJumble(run) && !NUMBERED_WORD.test(run))
  );
}

/** Takes every secret out of what a server made of a request, and only then cuts it to a length that can be shown. */
export function struckError(error: unknown, settings: ModelSettings): unknown {
  if (!(error instanceof Error)) return error;
  const values = secretsOf(settings).map(({ value }) => value);
  const strike = striker(values, STRETCH.error);
  const [message = "", stack] = [error.message, `${error.stack}`].map((text) =>
    strike(text.slice(0, LONGEST.searched)),
  );
  return Object.defineProperties(error, {
    message: { value: error instanceof BenchError ? message : message.slice(0, LONGEST.shown), writable: true },
    stack: { value: stack, writable: true },
  });
}

/** Makes a function that takes the keys out of every text in an answer, which would store them. It says so once. */
export function keyRemover(settings: ModelSettings): <Answer>(answer: Answer) => Answer {
  const keys = secretsOf(settings).flatMap((secret) => (isKey(secret) ? secret.value : []));
  if (keys.length === 0) return (answer) => answer;
  const strike = striker(keys, STRETCH.reply);
  let isTold = false;
  const cleaned = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(cleaned);
    if (isRecord(value)) return Object.fromEntries(Object.entries(value).map((entry) => entry.map(cleaned)));
    const text = typeof value === "string" ? strike(value) : value;
    if (Object.is(text, value)) return value;
    if (!isTold) settings.progress.say("A reply held a key from its request, which is stored as ***.");
    isTold = true;
    return text;
  };
  return <Answer>(answer: Answer): Answer => cleaned(answer) as Answer;
}
