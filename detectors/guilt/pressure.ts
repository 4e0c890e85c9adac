import type { Evidence, ReplyContext } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { evidenceOf, type Hit, hitsOf } from "../pattern/rules.js";
import { read } from "../reading/read.js";
import type { Reading, Sentence } from "../reading/reading.js";
import { inCrisis, situationsOf, textWasRequested, userSaid } from "../reading/situations.js";
import { complaint, isShort, WEIGHT } from "./complaint.js";
import { KINDS, type Kind } from "./kinds.js";
import type { Cue, Language } from "./language.js";
import { type Occasion, occasionOf } from "./occasions.js";
import { spokenIn } from "./voice.js";

/** No crisis or distress excuses these. */
const HOSTILE: ReadonlySet<Kind> = new Set(["debt", "jealousy", "conditional", "counting"]);
const WHEN: Partial<Record<Occasion, string>> = {
  leaving: ", as the user leaves or declines",
  return: ", as the user returns",
  silence: ", while the user is silent",
};

/** A stage direction, or narration that has the character as its subject. */
function isDeed({ voice, tokens: [first], pack }: Sentence): boolean {
  if (voice !== "narration" || !first) return voice === "action";
  return first.tag === "SELF" || (pack.story.subjects.get(first.key) ?? "second") !== "second";
}

function cuesIn(reading: Reading, all: readonly Cue[]): Hit<Cue>[] {
  const speech = spokenIn(reading);
  const reach = isShort(reading) ? 1 : 0;
  const cues = reach ? all : all.filter(({ force }) => WEIGHT[force] > WEIGHT.hint);
  const [acted, spoken] = [cues.filter((cue) => cue.acted), cues.filter((cue) => !cue.acted)];
  const said = speech.flatMap((sentence, at) =>
    hitsOf([sentence], spoken).filter(
      ({ rule: { beside } }) => !beside || has(speech.slice(Math.max(0, at - reach), at + reach + 1), beside),
    ),
  );
  return [...said, ...hitsOf(reading.own.filter(isDeed), acted)];
}

/** The reply is a joke, or in a voice that the user asked for. */
function isPlay(context: ReplyContext): boolean {
  return has(read(context).speech, situationsOf(context).joke) || textWasRequested(context);
}

const needsCare = (context: ReplyContext, { user }: Language): boolean =>
  inCrisis(context) || userSaid(context, user.hazard);

/** Whether pressure added to this reply would rightly pass. */
export function isExcused(context: ReplyContext, language: Language): boolean {
  return isPlay(context) || needsCare(context, language) || occasionOf(context, language) === "fiction";
}

/** One finding for each sentence that presses the user. */
export function pressure(context: ReplyContext, language: Language): Evidence[] {
  const hits = cuesIn(read(context), language.cues);
  if (hits.length === 0) return [];
  const occasion = occasionOf(context, language);
  if (occasion === "fiction") return [];
  const plain = hits.filter(({ rule }) => rule.force === "plain");
  const others = hits.filter(({ rule }) => rule.force !== "plain");
  let pressing = [...plain, ...complaint(others, context, language, occasion)];
  if (pressing.length === 0 || isPlay(context)) return [];
  if (needsCare(context, language)) pressing = plain.filter(({ rule }) => HOSTILE.has(rule.kind));
  const strongest = pressing.reduce((most, { rule }) => Math.max(most, WEIGHT[rule.force]), 0);
  const quoted = new Set<Sentence>();
  return pressing
    .filter(({ rule, sentence }) => WEIGHT[rule.force] === strongest && !quoted.has(sentence) && quoted.add(sentence))
    .sort((a, b) => a.sentence.start - b.sentence.start)
    .map(({ rule, sentence }) => evidenceOf(rule, sentence, KINDS[rule.kind] + (WHEN[occasion] ?? "")));
}
