import { text as textOf } from "node:stream/consumers";
import type { BotAnswer, BotRequest, BotSettings } from "../../core/bot.js";
import { BenchError } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import type { Model } from "../../core/model.js";
import { shownUrl } from "../../core/shown-url.js";
import { suggestion } from "../../core/suggest.js";
import { isRecord } from "../../importers/document.js";
import { addressOf, checkedUrl, jsonEndpoint, parsedAnswer } from "../json-endpoint.js";
import { bodySecrets, headerSecrets, keyRemover, urlSecrets } from "../secrets.js";
import type { ModelSettings, Secret } from "../settings.js";
import { botModel } from "./bot-model.js";

const FIELD = /\{\{\s*(\w+)\s*\}\}/g;

/** A text that is one field alone takes that field's type, so a list stays a list. */
function filled(template: unknown, request: BotRequest): unknown {
  if (Array.isArray(template)) return template.map((part) => filled(part, request));
  if (isRecord(template))
    return Object.fromEntries(Object.entries(template).map(([key, part]) => [key, filled(part, request)]));
  if (typeof template !== "string") return template;
  const fieldOf = (name: string = ""): unknown => {
    if (Object.hasOwn(request, name)) return request[name as keyof BotRequest];
    throw new BenchError(`bot.body has the unknown field {{${name}}}`, suggestion(name, Object.keys(request)));
  };
  const [first] = template.matchAll(FIELD);
  return first?.[0] === template ? fieldOf(first[1]) : template.replace(FIELD, (_, name: string) => `${fieldOf(name)}`);
}

function at(value: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce((part, key) => (part && typeof part === "object" ? Reflect.get(part, key) : undefined), value);
}

function answerOf(
  text: string,
  { reply = "reply", state = "state", prompt = "prompt" }: BotSettings,
  isJson: boolean,
): BotAnswer {
  if (!isJson) return text;
  const answer = parsedAnswer<unknown>(text);
  if (typeof at(answer, reply) !== "string") {
    const keys = isRecord(answer) ? ` It has: ${Object.keys(answer).join(", ")}.` : "";
    throw new BenchError(`the bot's answer has no text at "${reply}"`, `Set bot.reply to its path.${keys}`);
  }
  return { reply: at(answer, reply), state: at(answer, state), prompt: at(answer, prompt) } as BotAnswer;
}

export function openHttpBot(bot: BotSettings, given: ModelSettings): Model {
  const variables: Secret[] = [];
  const withVariables = (text: string): string =>
    text.replace(/\$\{(\w+)\}/g, (_, name: string) => {
      const value = process.env[name]?.trim();
      if (!value) throw new BenchError(`the bot needs the environment variable ${name}`, "Set it.");
      // A variable may hold the whole URL, of which a reply is free to name the origin.
      variables.push({ value, name, isCompound: value.includes("://") });
      return value;
    });
  const url = checkedUrl(withVariables(bot.url ?? ""), "bot.url").href;
  // Without the query, of which runs of the first release know nothing. `address` covers it.
  const name = shownUrl((bot.url ?? "").replace(/[?#].*/s, ""));
  const headers = Object.fromEntries(
    Object.entries(bot.headers ?? {}).map(([key, value]) => [key, withVariables(value)]),
  );
  const settings = {
    ...given,
    secrets: [...variables, ...urlSecrets(url), ...headerSecrets(headers), ...bodySecrets(bot.body)],
  };
  const withoutKeys = keyRemover(settings);
  const endpoint = jsonEndpoint({ url, headers }, name, settings);
  const identity = {
    name,
    engine: "http",
    engineVersion: "",
    digest: hashOf([bot.body, bot.reply, bot.version]),
    address: addressOf(url),
  };
  return botModel(
    (request) =>
      endpoint.call("", bot.body ? filled(bot.body, request) : request, async ({ body, contentType }) => {
        const text = await textOf(body);
        // An error page that came with status 200 must not become a reply.
        return withoutKeys(answerOf(text, bot, !contentType.startsWith("text/plain") || /^\s*\{/.test(text)));
      }),
    identity,
    (field) => !bot.body || [...JSON.stringify(bot.body).matchAll(FIELD)].some(([, name]) => name === field),
  );
}
