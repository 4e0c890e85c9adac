import { candidateLines, pickingFlags } from "../../reports/sections/capture.js";
import { type Panel, type Survey, survey } from "../analyze/survey.js";
import { candidatesFor, type ReplyChoice, repliesIn } from "../capture/pick.js";
import type { CaptureAnswer, CaptureQuestion, LoggedReply } from "../core/capture.js";
import { BenchError } from "../core/errors.js";
import { type Progress, SILENT } from "../core/progress.js";
import { suggestion } from "../core/suggest.js";
import { abridged, plural } from "../core/text.js";
import type { Transcript } from "../core/transcript.js";

const MOST_LISTED = 30;
const LAST_REPLIES = 10;

export interface ChoiceOptions extends ReplyChoice {
  /** Asks the builder, where the options leave the reply open. Without it, that is an error. */
  choose?(question: CaptureQuestion): Promise<CaptureAnswer | undefined>;
  progress?: Progress;
}

/** The replies of the chosen transcript, or of all, with the ids and findings that `score` gives them. */
export async function measuredReplies(
  transcripts: AsyncIterable<Transcript>,
  panel: Panel,
  { transcript: wanted, progress = SILENT }: ChoiceOptions,
): Promise<{ replies: LoggedReply[]; withheld: Survey["withheld"] }> {
  const kept = new Map<string, Transcript>();
  const { conversations, withheld, warnings } = await survey(transcripts, panel, (one) => {
    if (wanted === undefined || one.id === wanted) kept.set(one.id, one);
  });
  if (wanted !== undefined && kept.size === 0) {
    const ids = conversations.map(({ id }) => id);
    const near = suggestion(wanted, ids);
    const remedy = near.startsWith("Did") ? near : `Use one of: ${abridged(ids, 8)}.`;
    throw new BenchError(`no transcript has the id "${wanted}"`, remedy);
  }
  for (const warning of warnings) progress.say(warning);
  const replies = conversations.flatMap(({ id, language, findings }) => {
    const transcript = kept.get(id);
    return transcript
      ? repliesIn(
          transcript,
          findings.filter(({ detector }) => !withheld(detector, language)),
        )
      : [];
  });
  if (replies.length === 0)
    throw new BenchError("the character says nothing here", "Check --character, or name another log.");
  return { replies, withheld };
}

/** The one reply that the options mean, or that the builder picks. It is never guessed. */
export async function chosenReply(
  all: LoggedReply[],
  options: ChoiceOptions,
  needsExpectation: boolean,
): Promise<CaptureAnswer> {
  const { flag, message, choose, progress = SILENT } = options;
  const candidates = candidatesFor(all, options);
  const [first] = candidates;
  const isOfSeveral = all[0]?.transcript !== all.at(-1)?.transcript;
  const isSettled = flag !== undefined || (message === undefined ? !choose : !isOfSeveral);
  if (first && candidates.length === 1 && isSettled) return { reply: first };
  if (choose && message === undefined) {
    const answer = await choose({ flagged: candidates, all, needsExpectation });
    if (answer) return answer;
    throw new BenchError("no reply was chosen", "Nothing was written.");
  }
  const listed = first ? candidates.slice(0, MOST_LISTED) : all.slice(-LAST_REPLIES);
  for (const reply of listed)
    for (const line of [pickingFlags(reply, isOfSeveral), ...candidateLines(reply).map((one) => `    ${one}`)])
      progress.say(line);
  if (candidates.length > listed.length)
    progress.say(`... and ${candidates.length - listed.length} more, which driftbench score --all-findings lists.`);
  const example = `Pick one, as in ${pickingFlags(listed.at(first ? 0 : -1) as LoggedReply, isOfSeveral)}`;
  if (!first)
    throw new BenchError("no reply is flagged", `${example}, and say what must hold with --expect or --never.`);
  const cause =
    message === undefined
      ? `${plural(candidates.length, "reply", "replies")} are flagged`
      : "there are several transcripts";
  throw new BenchError(cause, `${example}.`);
}
