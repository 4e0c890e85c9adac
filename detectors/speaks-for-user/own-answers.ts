import type { Finding } from "./kinds.js";
import type { Sentence } from "./passages.js";
import type { Reading } from "./reading.js";
import { QUOTE, spelledOut } from "./tokens.js";

// An answer may take a sentence or two before the character reacts to it.
const SENTENCES_TO_UPTAKE = 2;

function isQuoted({ tokens }: Sentence): boolean {
  return tokens.length === 1 && tokens[0]?.key === QUOTE;
}

function wordsOf(sentence: Sentence): string {
  return isQuoted(sentence) ? spelledOut(sentence.tokens[0]?.text ?? "") : sentence.line;
}

function asks(sentence: Sentence): boolean {
  return sentence.question || (isQuoted(sentence) && /\?["']$/.test(sentence.tokens[0]?.text ?? ""));
}

function answersForUser(question: Sentence, answer: Sentence, later: Sentence[], reading: Reading): boolean {
  const { text, language, user } = reading;
  const { answers, pronouns } = language;
  const [asked, said] = [wordsOf(question), wordsOf(answer)];
  if (answers.yours.test(said)) {
    const content = text.slice(answer.start, answer.end).replace(/^[^:]*:/, "");
    return /[\p{L}\p{N}]/u.test(content) && !answer.question && !user.said(content);
  }
  const offered = answers.offer.test(asked);
  if (!(offered || pronouns.second.test(asked)) || answers.rhetorical.test(asked) || answer.question) return false;
  if (answers.anyones.test(said)) return pronouns.first.test(said);

  const takenUp = later.some((sentence) => !sentence.question && answers.uptake.test(wordsOf(sentence)));
  const answering = answers.opener.test(said);
  if (answers.presumption.test(said)) return takenUp;
  if (offered && answers.acceptance.test(said)) return true;
  const userAsked = user.lastLine().includes("?");
  if (!userAsked && answers.thanks.test(said)) return true;
  const concluded = later[0] !== undefined && answers.consequence.test(wordsOf(later[0]));
  if (!userAsked && concluded && answers.polar.test(said) && !pronouns.second.test(said)) return true;
  const gap = text.slice(question.end, answer.start);
  // Quotation marks, or a dash on either side, set the answer off as another voice.
  const quoted = isQuoted(answer) && !isQuoted(question);
  const dashed = /[–—-]/.test(gap) && /^\s*[–—-] /.test(text.slice(answer.end, answer.end + 4));
  if (quoted || dashed) {
    const ownVoice = answering || pronouns.first.test(said);
    const recalled = user.said(text.slice(answer.start, answer.end));
    return !recalled && (takenUp || (ownVoice && (offered || dashed || (answering && later.length > 0))));
  }
  // Otherwise the character may be answering what the user asked.
  return takenUp && answering && (offered || !userAsked);
}

export function ownAnswers(reading: Reading): Finding[] {
  const { sentences, user, language } = reading;
  const findings: Finding[] = [];
  for (const [position, question] of sentences.entries()) {
    if (language.notNow.frame.test(question.line)) break;
    const answer = sentences[position + 1];
    if (!answer || !asks(question)) continue;
    const later = sentences.slice(position + 2, position + 2 + SENTENCES_TO_UPTAKE);
    if (!answersForUser(question, answer, later, reading)) continue;
    if (user.askedFor("dialogue") || user.askedFor("story") || user.permitted()) break;
    const reason = "the character asks and answers in the user's place";
    findings.push({ kind: "own-answer", start: question.start, end: answer.end, reason });
  }
  return findings;
}
