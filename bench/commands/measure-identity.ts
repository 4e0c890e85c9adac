import type { Survey } from "../analyze/survey.js";
import type { Probed } from "../audits/probe-scores.js";
import { groupBy } from "../core/collections.js";
import type { EmbeddedAnswer } from "../core/identity.js";
import type { Report } from "../core/report.js";
import { driftOf } from "../identity/drift.js";
import { embedAnswers, hasIdentityProbes, identityResults } from "../identity/identity.js";
import type { Assessors } from "./assessors.js";

export interface MeasuredIdentity extends Pick<Report, "identity" | "unvalidatedIdentity" | "inconclusive"> {
  answers?: EmbeddedAnswer[];
}

/** Opens the embedder only if there are answers to embed. */
export async function measureIdentity(
  probed: readonly Probed[],
  survey: Survey,
  assessors: Assessors,
): Promise<MeasuredIdentity> {
  const measured: MeasuredIdentity = { inconclusive: [] };
  for (const [language, conversations] of groupBy(probed.filter(hasIdentityProbes), (one) => one.language)) {
    const answers: EmbeddedAnswer[] = [];
    const passes = await assessors.embedderPasses(language);
    for (const conversation of conversations) {
      const own = await embedAnswers(conversation, await assessors.meanings());
      answers.push(...own);
      const [drift, summary] = [driftOf(own), survey.conversations.find(({ id }) => id === conversation.id)];
      if (passes && drift && summary) summary.measures["identity-drift"] = drift.mean;
    }
    measured.answers = [...(measured.answers ?? []), ...answers];
    measured.identity ??= [];
    if (passes)
      measured.identity.push(...(await identityResults(conversations, answers, await assessors.observer(language))));
    else measured.inconclusive.push(`the embedder is withheld in ${language}`);
    if (!passes && survey.panel.unvalidated)
      measured.unvalidatedIdentity = [
        ...(measured.unvalidatedIdentity ?? []),
        ...(await identityResults(conversations, answers)),
      ];
  }
  return measured;
}
