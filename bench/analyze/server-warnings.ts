import { unique } from "../core/collections.js";
import type { ChatResult, ModelIdentity } from "../core/model.js";

/** Where the character's engine did not do as it was asked, going by the replies that are stored. */
export function serverWarnings({ name, product, address }: ModelIdentity, replies: readonly ChatResult[]): string[] {
  const refused = unique(replies.flatMap(({ adapted }) => adapted?.refused ?? [])).sort();
  const dates = unique(replies.flatMap(({ serverDates = [] }) => serverDates)).sort();
  const isUncounted =
    !product && address !== undefined && replies.length > 0 && !replies.some((one) => one.promptTokens);
  return [
    refused.length > 0 && `The server refused ${refused.join(", ")}, so ${name} was asked without.`,
    replies.some(({ adapted }) => adapted?.noSystemRole) &&
      `${name} has no system role, so its prompt opened the first user message.`,
    replies.some(({ adapted }) => adapted?.thinksAnyway) &&
      `${name} reasons although thinking is off. It was asked for a low effort, and its reasoning got room of its own.`,
    dates.length > 0 &&
      `The template of ${name} prints the server's real date (${dates.join(", ")}) beside the simulated one. A claim that the real date explains is not judged.`,
    isUncounted && `The server counts no tokens, so it is not known whether ${name} was shown its whole history.`,
  ].filter((warning) => warning !== false);
}
