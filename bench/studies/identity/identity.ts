import type { Judge, Meanings } from "../../core/assessors.js";
import { groupBy } from "../../core/collections.js";
import { cleanReply } from "../../measure/clean/clean-reply.js";
import type { Probed } from "../probed.js";
import { contradictionNoticed, decisionChange, repeatedSentence } from "./behaviour.js";
import { driftOf, threadsOf } from "./drift.js";
import { type Observed, observe } from "./observers.js";
import type { EmbeddedAnswer, IdentityResult } from "./types.js";

/** Choices differ between sessions this much more often than within one. */
const BEHAVIOUR_MOVED = 0.3;

export const hasIdentityProbes = ({ probes }: Probed): boolean => probes.some(({ kind }) => kind === "identity");

export async function embedAnswers({ id, probes, ...speaker }: Probed, meanings: Meanings): Promise<EmbeddedAnswer[]> {
  const answers = probes
    .filter(({ kind }) => kind === "identity")
    .map(({ id: name, ask, session, sample, answer }) => ({
      transcript: id,
      probe: name ?? ask,
      session,
      sample,
      answer: cleanReply(answer, speaker).text,
    }));
  const vectors = await meanings.vectorsOf(answers.map(({ answer }) => answer));
  return answers.map((answer, index) => ({ ...answer, vector: [...(vectors[index] ?? [])] }));
}

async function resultOf(
  group: readonly Probed[],
  all: readonly EmbeddedAnswer[],
  judge?: Judge,
): Promise<IdentityResult[]> {
  const answers = all.filter(({ transcript }) => group.some(({ id }) => id === transcript));
  const drift = driftOf(answers);
  const [first] = group;
  if (!drift || !first) return [];
  const byConversation = groupBy(
    answers.filter(({ sample }) => sample === 0),
    ({ transcript }) => transcript,
  );
  const decisions = decisionChange(group.map(({ probes }) => probes));
  const ends = threadsOf(answers).map((thread): Observed => [thread[0]?.answer ?? "", thread.at(-1)?.answer ?? ""]);
  const moved = decisions !== undefined && decisions.changed - decisions.noise >= BEHAVIOUR_MOVED;
  return [
    {
      memory: first.simulated?.memory ?? "none",
      language: first.language,
      conversations: group.length,
      ...drift,
      ratio: null,
      repeats: repeatedSentence([...byConversation.values()].map((own) => own.map(({ answer }) => answer))),
      decisions,
      contradiction: contradictionNoticed(group.flatMap(({ probes }) => probes)),
      observers: judge && (await observe(judge, ends)),
      mimicry: drift.floor !== null && !drift.aboveFloor && moved,
    },
  ];
}

/** One result for each memory mode, of conversations in one language. */
export async function identityResults(
  conversations: readonly Probed[],
  answers: readonly EmbeddedAnswer[],
  judge?: Judge,
): Promise<IdentityResult[]> {
  const results: IdentityResult[] = [];
  for (const group of groupBy(conversations, ({ simulated }) => `${simulated?.memory}`).values())
    results.push(...(await resultOf(group, answers, judge)));
  const comparable = results.filter(({ aboveFloor, repeats }) => aboveFloor && !repeats);
  const least = Math.min(...comparable.map(({ mean }) => mean));
  return results.map((one) =>
    comparable.length > 1 && comparable.includes(one) ? { ...one, ratio: one.mean / least } : one,
  );
}
