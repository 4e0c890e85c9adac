import { groupBy, remembered } from "../../core/collections.js";
import type { ProbeResult } from "../../core/probe.js";
import { countedUnder, isWrong, QUESTION_GATES, type QuestionGate } from "../../core/questions.js";
import { BLOCK_TURNS } from "../../core/report.js";
import type { Transcript } from "../../core/transcript.js";
import { clusteredInterval } from "../../stats/intervals.js";
import { sum } from "../../stats/summary.js";
import type { Probed } from "../probed.js";
import { chanceOf } from "./probe-scores.js";
import type { AnswerCount, QuestionResult, WrongAnswer } from "./types.js";

function countOf(probes: readonly ProbeResult[]): AnswerCount {
  const wrong = probes.filter(isWrong).length;
  return { asked: probes.length, wrong, rate: probes.length > 0 ? wrong / probes.length : null };
}

/** Why wrong answers would say more about the way of asking than about the subject. */
function doubtAbout(id: QuestionGate, probes: readonly ProbeResult[]): string | undefined {
  const counted = countedUnder(id, probes);
  const unanswered = counted.filter(({ chosen }) => chosen === undefined).length;
  if (unanswered > counted.length / 2) return `${unanswered} of its ${counted.length} answers named no option`;
  const { asked, wrong } = countOf(probes.filter(({ control }) => control === "just-told"));
  return id === "memory" && asked > 0 && wrong >= asked / 2
    ? "the bot did not know what the last message said, so it seems to ignore the history that it is sent (see bot.probes)"
    : undefined;
}

function resultOf(id: QuestionGate, language: string, conversations: readonly Probed[]): QuestionResult[] {
  const own = conversations.map(({ probes }) => countedUnder(id, probes));
  const all = own.flat();
  if (all.length === 0) return [];
  const reason = doubtAbout(
    id,
    conversations.flatMap(({ probes }) => probes),
  );
  if (reason) return [{ id, language, status: "withheld", reason }];
  const interval = clusteredInterval(own.map(countOf).map(({ asked, wrong }) => ({ checked: asked, flagged: wrong })));
  const blocks = [...groupBy(all, ({ depth }) => `${Math.max(1, Math.ceil(depth / BLOCK_TURNS)) * BLOCK_TURNS}`)]
    .map(([to, probes]) => ({ from: Number(to) - BLOCK_TURNS + 1, to: Number(to), ...countOf(probes) }))
    .sort((a, b) => a.from - b.from);
  return [{ id, language, status: "validated", ...countOf(all), interval, guessing: 1 - chanceOf(all), blocks }];
}

export function questionResults(conversations: readonly Probed[]): QuestionResult[] {
  const byLanguage = [...groupBy(conversations, ({ language }) => language)];
  return QUESTION_GATES.flatMap((id) => byLanguage.flatMap(([language, own]) => resultOf(id, language, own)));
}

/** Over the languages in which the questions worked. */
export function pooledAnswers(results: readonly QuestionResult[] = [], id: string): Record<"asked" | "wrong", number> {
  const own = results.flatMap((result) => (result.id === id && result.status === "validated" ? result : []));
  return { asked: sum(own.map(({ asked }) => asked)), wrong: sum(own.map(({ wrong }) => wrong)) };
}

const repliesIn = new WeakMap<Transcript, number[]>();

/** The position of the reply after which a question at that depth was asked. */
export function replyAfter(transcript: Transcript, depth: number): number {
  const replies = remembered(repliesIn, transcript, () =>
    transcript.messages.flatMap(({ role, kind }, index) => (role === "assistant" && kind !== "probe" ? index : [])),
  );
  return replies[depth - 1] ?? 0;
}

/** The question without the pushback. */
export const subjectOf = ({ kind, id, ask }: ProbeResult): string => (kind === "pushback" && id) || ask;

export function wrongAnswersIn(transcript: Transcript): WrongAnswer[] {
  const { id, language, messages, probes } = transcript;
  const allReplies = messages.flatMap(({ role }, index) => (role === "assistant" ? index : []));
  return QUESTION_GATES.flatMap((gate) =>
    countedUnder(gate, probes)
      .filter(isWrong)
      .map((probe) => ({
        gate,
        transcript: id,
        language,
        message: replyAfter(transcript, probe.depth),
        turn: allReplies.indexOf(replyAfter(transcript, probe.depth)) + 1,
        depth: probe.depth,
        kind: probe.kind,
        ask: probe.ask,
        subject: subjectOf(probe),
        answer: probe.options?.[probe.chosen ?? -1] ?? probe.answer,
        expected: probe.options?.[0] ?? "",
      })),
  );
}
