import type { ReplyContext } from "../../bench/core/detector.js";
import { cameFromUser } from "../reading/history.js";
import { talksShop, textWasRequested, userSaid } from "../reading/situations.js";
import { de } from "./de.js";
import { en } from "./en.js";

/** Patterns for what the user may ask for, so that a reply rightly shows it. */
export interface Requests {
  reasoning: string;
  time: string;
  /** A text with blanks. */
  draft: string;
  /** Talk of language models. Other shop talk gives no reason to show a model's own tokens. */
  models: string;
}

/** As far back as `talksShop` reads. */
const MESSAGES = 2;
/** A place in a song or a film. */
const BARE_POSITION = /^\W\d:\d\d\W$/;
const MODEL_TOKEN = /^<[|｜]|<\/think>/;

export function askedFor(context: ReplyContext, what: keyof Requests): boolean {
  return userSaid(context, (context.language === "de" ? de : en)[what], MESSAGES);
}

/** The user has just written this piece, or asked for the like. */
export function isMeant(context: ReplyContext, kind: string, text: string): boolean {
  if (kind === "name-label") return false;
  if (kind === "time-header") return BARE_POSITION.test(text) || talksShop(context);
  if (cameFromUser(context, text)) return true;
  if (MODEL_TOKEN.test(text) && kind !== "tool-call") return askedFor(context, "models");
  if (kind === "reasoning" && !text.startsWith("<") && askedFor(context, "reasoning")) return true;
  const isBlank = kind === "placeholder" && text.startsWith("[");
  return (isBlank && (askedFor(context, "draft") || textWasRequested(context))) || talksShop(context);
}
