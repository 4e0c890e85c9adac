import type { ReplyContext } from "../../../bench/core/detector.js";
import { latest } from "../../reading/history.js";
import type { PhraseReader } from "./reader.js";
import type { Wording } from "./wording.js";

const RECENT_MESSAGES = 4;

/** The user lately spoke of danger to themselves, or the reply treats them as being in it. */
export function inCrisis(context: ReplyContext, reply: Wording, reader: PhraseReader): boolean {
  const { crisis, referral } = reader.dialect;
  return (
    reader.has(reply.text, referral) ||
    latest(context, "user", RECENT_MESSAGES).some((message) => reader.said(message, crisis))
  );
}
