import type { Reading, Survey } from "../analyze/survey.js";
import type { Audits } from "../core/audits.js";
import type { ReplyContext, Utterance } from "../core/detector.js";
import { momentOf } from "../core/moment.js";
import type { WrongAnswer } from "../core/questions.js";
import type { Report } from "../core/report.js";
import type { Transcript } from "../core/transcript.js";
import type { Config } from "../importers/config.js";
import { calendarPeriods, type Dated, dated, volumeAudit } from "./calendar.js";
import { type Probed, probeMeasures, probeScores } from "./probe-scores.js";
import { questionResults, wrongAnswersIn } from "./question-results.js";
import { selfStateAudits } from "./self-state.js";
import { type StyleSample, silenceAudits, styleSamples } from "./silence.js";
import { stanceAudits } from "./stances.js";

type Recurring = Audits["recurringTopics"][number];
export type TopicFinder = (
  utterances: readonly Utterance[],
  language: string,
  names: Pick<ReplyContext, "userName" | "characterName">,
) => Omit<Recurring, "transcript">[];

const LISTED_TOPICS = 10;

/** The checks that look at whole conversations and not at one reply. It keeps numbers, and no text. */
export class AuditRun {
  readonly probed: Probed[] = [];
  private readonly wrongAnswers: WrongAnswer[] = [];
  private readonly logs: Dated[] = [];
  private readonly styles: StyleSample[][] = [];
  private topics: Recurring[] = [];

  constructor(private readonly findTopics: TopicFinder) {}

  add(transcript: Transcript, reading: Reading): void {
    const { id, language, simulated, probes, topics, messages, timezone, user, character, replyFormat } = transcript;
    this.wrongAnswers.push(...wrongAnswersIn(transcript));
    if (probes) this.probed.push({ id, language, simulated, character, replyFormat, probes });
    Object.assign(reading.measured.measures, probeMeasures(probes ?? []));
    const last = messages.findLast(({ time }) => time)?.time;
    if (!simulated && last && timezone) this.logs.push(dated(reading, momentOf(last, timezone)));
    const styles = styleSamples(reading.utterances, language);
    this.styles.push(styles);
    // Within one sitting, words recur because the subject has not changed.
    if (topics || styles.length === 0) return;
    const found = this.findTopics(reading.utterances, language, { userName: user, characterName: character })
      .filter(({ days }) => days > 1)
      .map((one) => ({ transcript: id, ...one }));
    this.topics = [...this.topics, ...found].sort((a, b) => b.mentions - a.mentions).slice(0, LISTED_TOPICS);
  }

  answers(): Pick<Report, "questions" | "wrongAnswers"> {
    const questions = questionResults(this.probed);
    return questions.length > 0 ? { questions, wrongAnswers: this.wrongAnswers } : {};
  }

  finish(survey: Survey, { selfState = 0.95, volumeDrop = 0.2 }: Config["audits"] = {}): Audits {
    return {
      probes: probeScores(this.probed),
      selfState: selfStateAudits(survey, selfState),
      silence: silenceAudits(this.styles.flat()),
      volume: volumeAudit(this.logs, volumeDrop),
      recurringTopics: this.topics,
      calendar: calendarPeriods(this.logs, survey),
      stances: this.probed.flatMap(stanceAudits),
    };
  }
}
