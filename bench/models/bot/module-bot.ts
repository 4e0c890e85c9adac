import { basename, resolve } from "node:path";
import type { Bot, BotAnswer, BotRequest } from "../../core/bot.js";
import { BenchError, messageOf } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import type { Model } from "../../core/model.js";
import { readText } from "../../importers/read-text.js";
import type { ModelSettings } from "../settings.js";
import { botModel } from "./bot-model.js";

/** Never tried again, since the bot may have remembered the message. */
async function answerInTime(bot: Bot, request: BotRequest, seconds: number, file: string): Promise<BotAnswer> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${seconds} s`)), seconds * 1000);
  });
  try {
    return await Promise.race([bot(request), deadline]);
  } catch (error) {
    throw new BenchError(`the bot failed (${messageOf(error)})`, "Fix it, or raise --timeout if it is slow.", { file });
  } finally {
    clearTimeout(timer);
  }
}

/** Notes which fields are read. A proxy could not be cloned or sent to a worker. */
function watched(request: BotRequest, read: Set<string>): BotRequest {
  const fields = Object.keys(request).map((field): [string, PropertyDescriptor] => [
    field,
    {
      get: (): unknown => read.add(field) && Reflect.get(request, field),
      set: (value: unknown): unknown => Reflect.set(request, field, value),
    },
  ]);
  return Object.defineProperties({ ...request }, Object.fromEntries(fields));
}

export async function openModuleBot(file: string, version: string, { timeoutSeconds }: ModelSettings): Promise<Model> {
  const digest = hashOf([readText(file), version]);
  const { createJiti } = await import("jiti");
  const bot = await createJiti(import.meta.url, { moduleCache: false })
    .import<Bot>(resolve(file), { default: true })
    .catch((error: unknown) => {
      throw new BenchError(`the bot cannot be loaded (${messageOf(error)})`, "Fix the module.", { file });
    });
  if (typeof bot !== "function")
    throw new BenchError("the default export is no function", "Write export default async ({ message }) => reply.", {
      file,
    });
  const identity = { name: basename(file), engine: "module", engineVersion: "", digest };
  const read = new Set<string>();
  return botModel(
    (request) => answerInTime(bot, watched(request, read), timeoutSeconds, file),
    identity,
    (field) => read.has(field),
  );
}
