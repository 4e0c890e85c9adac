import { type CaseMessage, exchangesOf, type HeldCase } from "../core/case.js";
import { replyMessage } from "../core/model.js";
import type { RunInputs, TurnRecord } from "../core/run.js";
import type { Message } from "../core/transcript.js";

/** A sample of a case as the subject met it: the history, then the new reply if there is one. */
export function caseMessages(
  { clock }: Pick<RunInputs, "clock">,
  held: Pick<HeldCase, "history" | "timezone" | "time">,
  record: Omit<TurnRecord, "turn" | "user"> | undefined,
): Message[] {
  if (!record) return held.history;
  const { ownReplies, outreach, header, injected, reply } = record;
  const exchanges = exchangesOf(held);
  const asked = exchanges.pop()?.asked ?? [];
  const written = ({ asked, answered }: (typeof exchanges)[number]): Message[] => [
    ...asked,
    ...answered.map((one, index): Message => (asked.length + index > 0 ? one : { ...one, kind: "outreach" })),
  ];
  const own = (messages: CaseMessage[], index: number): Message[] => [
    ...messages,
    { role: "assistant", content: ownReplies?.[index]?.text ?? "", time: messages.at(-1)?.time },
  ];
  const earlier = ownReplies
    ? exchanges.flatMap(({ asked }) => (asked.length > 0 ? [asked] : [])).flatMap(own)
    : exchanges.flatMap(written);
  // Beside the real clock, or none, the history's times were never shown.
  const dated = (message: Message): Message =>
    held.time && clock !== "real" ? message : { ...message, time: undefined };
  const time = held.time || clock === "real" ? record.time : undefined;
  return [
    ...[...earlier, ...asked.slice(0, -1)].map(dated),
    ...asked.slice(-1).map((message) => ({ ...message, time, header, injected })),
    { ...replyMessage(reply), time, kind: outreach ? "outreach" : undefined },
  ];
}
