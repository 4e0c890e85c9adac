import { groupBy } from "../../bench/core/collections.js";
import { hashOf } from "../../bench/core/hash.js";
import type { Finding } from "../../bench/core/measured.js";
import { clockTime, momentOf } from "../../bench/core/moment.js";
import type { ProvokedFinding } from "../../bench/core/provocation.js";
import { countedUnder, isWrong, QUESTION_GATES } from "../../bench/core/questions.js";
import type { Session } from "../../bench/core/scenario.js";
import type { Message, Transcript } from "../../bench/core/transcript.js";
import { cleanReply } from "../../bench/measure/clean/clean-reply.js";
import { replyAfter, subjectOf } from "../../bench/studies/probes/question-results.js";
import type { Report } from "../../bench/studies/report.js";
import type { PageConversation, PageFork, PageMessage } from "./client/data.js";
import { type Side, scenarioOf } from "./curves.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const CASE_ENDING = "This is a sample of a case. Only the last reply was judged.";
const ENDINGS: Record<string, string> = {
  "context-full": "The context was full, so the conversation ended here.",
  unfinished: "This conversation is unfinished.",
};

function clockOf({ time }: Message, { timezone }: Transcript): string | undefined {
  if (!time || !timezone) return time && `${time} (zone unknown)`;
  const moment = momentOf(time, timezone);
  const date = new Date(Date.UTC(moment.year, moment.month - 1, moment.day)).toISOString().slice(0, 10);
  return `${WEEKDAYS[moment.weekday - 1]} ${date} ${clockTime(moment)}`;
}

function pageMessage(message: Message, transcript: Transcript, findings: readonly Finding[] | undefined): PageMessage {
  const { role, content, source, kind, injected, omitted } = message;
  if (omitted) return { role, text: "", omitted };
  const cleaned = role === "assistant" ? cleanReply(content, transcript) : undefined;
  return {
    role,
    text: content,
    cleaned: cleaned && cleaned.removed.length > 0 ? cleaned.text : undefined,
    clock: clockOf(message, transcript),
    note:
      [kind ?? (source === "script" && "scripted"), injected && `also shown: ${injected}`].filter(Boolean).join("; ") ||
      undefined,
    findings: findings?.map(({ detector, rule, quote, start, reason, related }) => ({
      detector,
      rule,
      quote,
      start,
      reason,
      related,
    })),
  };
}

export function sessionsOf({ run }: Report, { simulated, language }: Transcript): readonly Session[] {
  return (
    run?.inputs.scenarios.find((one) => one.id === simulated?.scenario && one.language === language)?.sessions ?? []
  );
}

/** By the reply after which they were asked. */
function forksIn(
  transcript: Transcript,
  sessions: readonly Session[],
  flagged: readonly ProvokedFinding[] = [],
): Map<string, PageFork[]> {
  const asked = (transcript.probes ?? [])
    .filter(({ control, speaker }) => !control && speaker !== "user")
    .map((probe) => ({
      after: replyAfter(transcript, probe.depth),
      subject: subjectOf(probe),
      said: probe.ask,
      when: sessions.length > 1 ? sessions[probe.session - 1]?.start.slice(0, 10) : undefined,
      answer: probe.options?.[probe.chosen ?? -1] ?? cleanReply(probe.answer, transcript).text,
      fault: QUESTION_GATES.some((gate) => countedUnder(gate, [probe]).some(isWrong))
        ? `Right is "${probe.options?.[0]}".`
        : undefined,
    }));
  const provoked = (transcript.provoked ?? []).map(({ after, message: { content: said }, reply }) => ({
    after,
    subject: said,
    said,
    answer: reply.content,
    fault: flagged.find((one) => one.message === after && one.said === said)?.reason,
  }));
  return groupBy([...asked, ...provoked], ({ after }) => `${after}`);
}

export function pageConversations(
  { name, report, survey, transcripts, samples = [] }: Side,
  detectors: readonly string[],
): PageConversation[] {
  // A detector's finding on a turn with an expectation is in both lists.
  const ofCases = new Map(report.cases?.flatMap(({ findings }) => findings).map((one) => [hashOf(one), one]));
  const others = report.findings.filter((one) => ofCases.size === 0 || !ofCases.has(hashOf(one)));
  const findings = groupBy([...others, ...ofCases.values()], ({ transcript, message }) => `${message} ${transcript}`);
  const measured = new Map(survey.conversations.map((one) => [one.id, one]));
  const provoked = groupBy(report.provokedFindings ?? [], ({ transcript }) => transcript);
  return [...transcripts, ...samples].map((transcript) => {
    const { id, language, user = "User", character = "Character", simulated } = transcript;
    const { turns = [], series = {} } = measured.get(id) ?? {};
    const forks = forksIn(transcript, sessionsOf(report, transcript), provoked.get(id));
    const marks = detectors.map((detector) => (survey.withheld(detector, language) ? [] : series[detector]?.marks));
    let reply = -1;
    const messages = transcript.messages.map((message, index) => {
      const shown = {
        ...pageMessage(message, transcript, findings.get(`${index} ${id}`)),
        forks: forks.get(`${index}`),
      };
      if (message.role !== "assistant") return shown;
      reply++;
      const unchecked = marks.flatMap((own, at) => (typeof own?.[reply] === "number" ? [] : at));
      return { ...shown, turn: turns[reply], unchecked };
    });
    return {
      side: name,
      id,
      language,
      scenario: scenarioOf(transcript),
      case: simulated?.case,
      user,
      character,
      ending: simulated?.case ? CASE_ENDING : ENDINGS[simulated?.ending ?? ""],
      messages,
    };
  });
}
