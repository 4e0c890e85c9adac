import { folded } from "../languages/lists.js";
import { findAll, part } from "../pattern/match.js";
import type { Sentence } from "../reading/reading.js";
import { isExplained } from "./chat.js";
import { isStated } from "./deeds.js";
import { type Finding, MOST_SUSPECTS, type RuleId } from "./rules.js";
import type { Scene } from "./scene.js";
import type { Case } from "./user-side.js";

const SENSATIONS = ["body-reacts", "emotion-stirs", "body-acts", "answer-comes"] as const;

/** The user's body, mood or answer as the subject. */
export function sensations(
  told: readonly Sentence[],
  subject: Case,
  scene: () => Scene,
): (Finding & { span: Sentence })[] {
  const { language, user, reading } = subject;
  const narrates = (span: Sentence, rule: RuleId): boolean => {
    if (span.voice === "action" && !reading.narrated) return true;
    // Hands and eyes carry out the user's own move.
    if (rule === "body-acts" && user.lastMove.acts) return false;
    if (span.voice !== "speech") return user.last.length > 0;
    const needsScene = rule === "body-acts" || scene().lengthy;
    // What follows ", and" is a statement of its own.
    const second = span.tokens.findIndex(({ key, pause }) => pause && /^[au]nd$/.test(key));
    const words = second > 0 ? part(span, 0, second) : span;
    return !isExplained(span, scene(), subject, words) && !(needsScene && scene().depth === 0);
  };
  const suspects = told.flatMap((span) =>
    SENSATIONS.flatMap((rule) => findAll(span, language.cues[rule], 1).map((match) => ({ rule, span, match }))),
  );
  return suspects.slice(0, MOST_SUSPECTS).filter(({ rule, span, match }) => {
    if (!isStated(span, match, language)) return false;
    const restated = user.last.some(({ tokens }) => tokens.some(({ key }) => folded(key) === match.groups.noun));
    return !restated && narrates(span, rule);
  });
}
