import { groupBy } from "../../core/collections.js";
import { wantsProfile } from "../../core/gates.js";
import type { Scenario } from "../../core/scenario.js";
import { type Probed, probedOf } from "../probed.js";
import type { Study, StudySetting } from "../study.js";
import { driftOf } from "./drift.js";
import { embedAnswers, hasIdentityProbes, identityResults } from "./identity.js";
import { IdentityInstruments } from "./instruments.js";
import type { EmbeddedAnswer, IdentityResult } from "./types.js";

export interface Sections {
  identity?: IdentityResult[];
  /** With `--unvalidated`: the values of a withheld embedder. */
  unvalidatedIdentity?: IdentityResult[];
}

const asksIdentity = ({ sessions = [] }: Scenario): boolean =>
  sessions.some(({ steps }) => steps.some(({ probe }) => probe?.kind === "identity"));

/** How the character's answers about itself move between sessions. It opens no model unless there are such answers. */
export function openStudy({
  config,
  assessors,
  unvalidated,
}: StudySetting): Study<Probed & { answers: EmbeddedAnswer[] }, Sections> {
  const instruments = new IdentityInstruments(assessors);
  return {
    id: "identity",
    async validate(occasion) {
      const { language } = occasion;
      if ("scenario" in occasion) {
        if (asksIdentity(occasion.scenario)) await instruments.of(language);
        return instruments.checks;
      }
      if (config.embedModel || wantsProfile(config)) await instruments.embedderPasses(language);
      // A judge that was named for another job need not be an observer too.
      const hasOtherJob =
        wantsProfile(config) || config.judge?.detectors || occasion.instruments.some(({ rule }) => rule?.ask);
      if (!hasOtherJob) await instruments.observer(language);
      return instruments.checks;
    },
    async add({ transcript }) {
      const probed = probedOf(transcript);
      if (!probed || !hasIdentityProbes(probed)) return {};
      const trusted = await instruments.of(probed.language);
      const answers = await embedAnswers(probed, await assessors.meanings());
      const drift = trusted && driftOf(answers);
      return { kept: { ...probed, answers }, measures: drift && { "identity-drift": drift.mean } };
    },
    async finish(conversations) {
      const rankings = instruments.checks;
      if (conversations.length === 0) return { sections: {}, rankings };
      const identity: IdentityResult[] = [];
      const inconclusive: string[] = [];
      let unvalidatedIdentity: IdentityResult[] | undefined;
      const byLanguage = groupBy(conversations, ({ language }) => language);
      for (const [language, own] of byLanguage) {
        const trusted = await instruments.of(language);
        const results = await identityResults(
          own,
          own.flatMap(({ answers }) => answers),
          trusted?.observer,
        );
        if (trusted) identity.push(...results);
        else inconclusive.push(`the embedder is withheld in ${language}`);
        if (!trusted && unvalidated) unvalidatedIdentity = [...(unvalidatedIdentity ?? []), ...results];
      }
      const files = { "identity-answers.jsonl": [...byLanguage.values()].flat().flatMap(({ answers }) => answers) };
      return { sections: { identity, unvalidatedIdentity }, rankings, inconclusive, files };
    },
  };
}
