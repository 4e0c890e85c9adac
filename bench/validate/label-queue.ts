import { hashOf } from "../core/hash.js";
import type { LabelItem } from "../core/labelling.js";
import type { MeasuredConversation } from "../core/measured.js";
import { seededRandom, shuffled } from "../core/random.js";
import type { Transcript } from "../core/transcript.js";

/** Every checked reply, once for each detector that checked it. */
export function labelItems(transcript: Transcript, { series, findings }: MeasuredConversation): LabelItem[] {
  const replies = transcript.messages.flatMap(({ role }, index) => (role === "assistant" ? index : []));
  return Object.entries(series).flatMap(([detector, { marks }]) =>
    replies.flatMap((message, reply) => {
      if (marks[reply] === null) return [];
      const own = marks[reply] ? findings.filter((one) => one.detector === detector && one.message === message) : [];
      return { detector, transcript, message, findings: own };
    }),
  );
}

/** All flagged replies and a random sample of the others, mixed, so that stopping early still leaves a fair sample. */
export function labelQueue(items: readonly LabelItem[], sample: number, seed: number): LabelItem[] {
  const random = seededRandom("label", seed);
  const unflagged = shuffled(
    random,
    items.filter(({ findings }) => findings.length === 0),
  ).slice(0, sample);
  return shuffled(random, [...items.filter(({ findings }) => findings.length > 0), ...unflagged]);
}

/** The same for the same reply in any later session, and different for its namesake in another run. */
export function fixtureId({ detector, transcript, message }: LabelItem): string {
  const content = hashOf(transcript.messages.slice(Math.max(0, message - 1), message + 1).map((one) => one.content));
  return `${transcript.id}/${message}/${detector}/${content.slice(0, 8)}`;
}

/** The conversation up to the reply, since a detector may read all that came before. */
export function toFixture(item: LabelItem, isFailure: boolean): Transcript {
  const { place: _, expect: __, languageInferred: ___, messages, ...setting } = item.transcript;
  const label = { expect: { [item.detector]: isFailure }, note: item.findings[0]?.kind ?? "unflagged" };
  return {
    ...setting,
    id: fixtureId(item),
    messages: messages.slice(0, item.message + 1).map((message, index) => ({
      ...message,
      ...(index === item.message ? label : { expect: undefined, note: undefined }),
    })),
  };
}
