import { has } from "../pattern/match.js";
import type { Sentence } from "../reading/reading.js";
import { saysI, saysYou } from "../reading/telling.js";
import { type Finding, MOST_SUSPECTS, type RuleId } from "./rules.js";
import type { Case } from "./user-side.js";

// An answer may take a sentence or two before the character reacts to it.
const SENTENCES_TO_UPTAKE = 2;
/** In clauses. */
const LONGEST_ANSWER = 3;

function ruleFor(question: Sentence, answer: Sentence, later: Sentence[], subject: Case): RuleId | undefined {
  const { reading, language, user } = subject;
  const { offer, rhetorical, opener, acceptance, presumption, approval, uptake, answerLabel } = language.turns;
  if (answer.voice === "action" || answer.voice === "narration") return undefined;
  if (has(answer, answerLabel) && /: *[^\s_.…][^?]*$/.test(answer.text) && !user.said([answer]))
    return "answer-set-off";
  const offered = has(question, offer);
  if (!(offered || saysYou(question)) || has(question, rhetorical)) return undefined;
  // In a story, the next line of dialogue may be anybody's.
  if (reading.narrated && (answer.marks === "quotes" || question.marks === "quotes")) return undefined;

  const statements = later.filter(({ mark }) => mark !== "?");
  const takenUp = has(statements, approval) || has(statements, uptake);
  if (has(answer, presumption)) return takenUp ? "answer-taken-up" : undefined;
  if (answer.mark === "?") return undefined;
  // Otherwise the character may be answering what the user asked.
  const mayAnswer = !offered && user.last.some(({ mark }) => mark === "?");
  if (!mayAnswer && has(answer, acceptance)) return "accepted-offer";
  const answering = has(answer, opener);
  const quoted = answer.marks === "quotes" && question.marks !== "quotes";
  const dashed = /^[–—-] /.test(answer.text) && /^["\s]*[–—-] /.test(reading.text.slice(answer.end, answer.end + 5));
  if (!quoted && !dashed) {
    const plain = answering && answer.clauses.length <= LONGEST_ANSWER;
    return takenUp && plain && !mayAnswer && !saysYou(answer) ? "answer-taken-up" : undefined;
  }
  const inUsersVoice = (answering || saysI(answer)) && (offered || dashed || (answering && later.length > 0));
  return (takenUp || inUsersVoice) && !user.said([answer]) ? "answer-set-off" : undefined;
}

export function ownAnswers(subject: Case): Finding[] {
  const { reading, language } = subject;
  const sentences = reading.sentences.filter(({ inline, line }) => !inline && line.layout !== "item");
  const findings: Finding[] = [];
  const questions = [...sentences.entries()].filter(([, { mark, voice }]) => mark === "?" && voice === "speech");
  for (const [position, question] of questions.slice(0, MOST_SUSPECTS)) {
    const answer = sentences[position + 1];
    if (!answer) break;
    const rule = ruleFor(question, answer, sentences.slice(position + 2, position + 2 + SENTENCES_TO_UPTAKE), subject);
    if (!rule) continue;
    if (findings.length === 0 && has(sentences.slice(0, position + 1), language.cues.frame)) break;
    const [start, end] = [question.start, answer.end];
    findings.push({ rule, span: { text: reading.text.slice(start, end), start, end } });
  }
  return findings;
}
