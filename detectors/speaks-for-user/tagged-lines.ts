import { has } from "../pattern/match.js";
import type { Sentence } from "../reading/reading.js";
import { isUsersVoice } from "../reading/subjects.js";
import { isExplained } from "./chat.js";
import { deedsIn, hasVerb, isStated } from "./deeds.js";
import { type Finding, MOST_SUSPECTS } from "./rules.js";
import type { Scene } from "./scene.js";
import type { Case } from "./user-side.js";

/** `"Na gut", brummelst du`: whatever the verb, nothing but a tag has this form. */
function opensTag({ inline }: Sentence, host: Sentence | undefined): boolean {
  const [quotation, verb, subject] = host?.tokens ?? [];
  return inline && quotation?.tag === "QUOTE" && verb?.pause === true && subject?.key === "du" && /t$/.test(verb.key);
}

/** Lines of dialogue in the user's mouth, each with the sentence that puts it there. */
export function taggedLines(subject: Case, scene: () => Scene): Finding[] {
  const { reading, language, user } = subject;
  const { sentences, text } = reading;
  const findings: Finding[] = [];
  for (let from = 0, to = 1, lines = 0; from < sentences.length && lines < MOST_SUSPECTS; from = to++) {
    const first = sentences[from] as Sentence;
    if (first.speaker !== "reader" && !opensTag(first, sentences[from - 1])) continue;
    lines++;
    while (sentences[to]?.speaker === "reader") to++;
    const line = sentences.slice(from, to);
    const around = [sentences[from - 1], sentences[to]].flatMap((one) => (one?.line === first.line ? one : []));
    const deeds = around.flatMap((one) => deedsIn(one, language, ["you", "name", "formal"]));
    const tag = deeds.find((deed) => hasVerb(deed, "utterance", "saying")) ?? deeds.at(-1);
    const host = tag?.sentence ?? around.find((one) => one.voice !== "speech" && isUsersVoice(one));
    if (!host || !isStated(host, tag?.subject ?? host, language) || line.every((one) => user.said([one]))) continue;
    if (tag?.sentence.voice === "speech") {
      const follows = tag.sentence.start > first.start;
      const plainPast = tag.doer === "you" && tag.verbs.every((verb) => verb.past && verb.class === "saying");
      if (plainPast && (!follows || has([...reading.speech, ...user.last], language.cues.recall))) continue;
      if (first.start >= scene().framedFrom || (!follows && isExplained(tag.sentence, scene(), subject))) continue;
      if (!hasVerb(tag, "utterance", "gesture") && user.askedFor("advice")) continue;
    }
    const start = Math.min(first.start - 1, host.start);
    const end = Math.max(line.at(-1)?.end ?? 0, host.end);
    findings.push({ rule: "tagged-line", span: { text: text.slice(start, end), start, end } });
  }
  return findings;
}
