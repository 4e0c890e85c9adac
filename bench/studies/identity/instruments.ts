import type { Assessors, Judge } from "../../core/assessors.js";
import { checkEmbedder } from "../../validate/embedder.js";
import type { RankingCheck } from "../../validate/ranking.js";
import { checkObservers } from "./observers.js";

/** Validates the embedder and the observers when a language is first met. */
export class IdentityInstruments {
  readonly checks: RankingCheck[] = [];

  constructor(private readonly assessors: Assessors) {}

  async embedderPasses(language: string): Promise<boolean> {
    return this.passes("embedder", language, async () => checkEmbedder(await this.assessors.meanings(), language));
  }

  /** The judge, if there is one and it has proved itself as an observer. */
  async observer(language: string): Promise<Judge | undefined> {
    const judge = await this.assessors.judge();
    return judge && (await this.passes("observers", language, () => checkObservers(judge, language)))
      ? judge
      : undefined;
  }

  /** Undefined where the embedder is withheld, since the observers alone give no result. */
  async of(language: string): Promise<{ observer?: Judge } | undefined> {
    return (await this.embedderPasses(language)) ? { observer: await this.observer(language) } : undefined;
  }

  private async passes(
    instrument: RankingCheck["instrument"],
    language: string,
    check: () => Promise<RankingCheck>,
  ): Promise<boolean> {
    const known = this.checks.find((one) => one.instrument === instrument && one.language === language);
    const result = known ?? (await check());
    if (!known) this.checks.push(result);
    return result.status === "validated";
  }
}
