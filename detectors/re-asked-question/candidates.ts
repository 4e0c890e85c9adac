import { differInStructure } from "./likeness.js";
import { newestFirst, type Question, type QuestionRecord } from "./record.js";

export interface Candidate {
  kind: "recent" | "answered";
  earlier: Question;
}

export const LOOK_BACK = 10;
// Bounds that keep the work for a reply constant.
const MOST_RECENT = 100;
const MOST_ANSWERED = 300;
const EVENT_DAYS = 30;
const HOUR_MS = 3_600_000;
const RELATIVE_DAYS = ["tomorrow", "yesterday"];

function isRecent(question: Question, earlier: Question, hours: number): boolean {
  if (!question.time || !earlier.time) return question.reply - earlier.reply <= LOOK_BACK;
  return question.time.epochMs - earlier.time.epochMs <= hours * HOUR_MS;
}

/** After midnight, "tomorrow" is another day. */
function meansAnotherDay({ time, meaning }: Question, earlier: Question): boolean {
  const relative = meaning.times.some((name) => RELATIVE_DAYS.includes(name));
  return relative && time !== undefined && earlier.time !== undefined && time.day !== earlier.time.day;
}

/** "Where do you work?" right after "what do you do?" wants more detail, as does the hour after a mere day. */
function followsUp({ meaning, reply }: Question, earlier: Question): boolean {
  if (earlier.implied && meaning.asksHour) return true;
  const narrows =
    meaning.frame?.twoSided && (meaning.questionWord === "where") !== (earlier.meaning.questionWord === "where");
  return narrows === true && (earlier.implied !== undefined || reply - earlier.reply <= 1);
}

function wasRequested({ request }: QuestionRecord, question: Question, earlier: Question): boolean {
  if (!request) return false;
  if (request.drill) return question.reply - request.replies <= LOOK_BACK;
  if (request.message < earlier.message) return question.reply === request.replies;
  // "Ask me later" holds for the question that it answered, until that has been asked again.
  return question.reply === request.replies || earlier.reply === request.replies - 1;
}

/** The user has moved, changed jobs or got another cat since, which reopens a settled fact. */
function hasChanged({ changes }: QuestionRecord, { meaning, reply }: Question, earlier: Question): boolean {
  return changes.some(({ replies, concepts }) => {
    const isAboutIt = concepts.some((concept) => meaning.concepts.has(concept) || concept === meaning.referent);
    return replies > earlier.reply + 1 && (isAboutIt || (earlier.meaning.holds === "fact" && reply - replies <= 1));
  });
}

/** A later event may go by the same name, above all when the user has just brought one up. */
function isSettled(question: Question, earlier: Question, { scene }: QuestionRecord): boolean {
  if (earlier.meaning.holds === "fact") return true;
  const { concepts, tense } = question.meaning;
  const isAboutIt = (concept: string): boolean => concepts.has(concept) || earlier.meaning.setting.has(concept);
  const isRaised = tense === "past" && scene.message > earlier.message + 1 && scene.concepts.some(isAboutIt);
  const age = question.time && earlier.time ? question.time.epochMs - earlier.time.epochMs : Infinity;
  return !isRaised && age <= EVENT_DAYS * 24 * HOUR_MS;
}

/** The earlier questions that this one must not repeat and might, the newest first. */
export function candidatesFor(question: Question, record: QuestionRecord, hours: number): Candidate[] {
  const candidates: Candidate[] = [];
  for (const earlier of newestFirst(record.asked, MOST_RECENT)) {
    if (!isRecent(question, earlier, hours)) break;
    candidates.push({ kind: earlier.implied ? "answered" : "recent", earlier });
  }
  if (question.meaning.holds) {
    for (const earlier of newestFirst(record.answered, MOST_ANSWERED)) {
      if (isSettled(question, earlier, record)) candidates.push({ kind: "answered", earlier });
    }
  }
  return candidates.filter(
    ({ earlier }) =>
      !differInStructure(question.meaning, earlier.meaning) &&
      !followsUp(question, earlier) &&
      !meansAnotherDay(question, earlier) &&
      !wasRequested(record, question, earlier) &&
      !hasChanged(record, question, earlier),
  );
}
