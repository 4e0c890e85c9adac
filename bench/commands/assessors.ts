import type { Assessors, Judge, Meanings } from "../core/assessors.js";
import type { Embedder } from "../core/model.js";
import { type Progress, SILENT } from "../core/progress.js";
import type { Config } from "../importers/config.js";
import { cachedJudge } from "../models/cached/judge.js";
import { cachedMeanings } from "../models/cached/meanings.js";
import { DEFAULT_EMBEDDER, openEmbedder } from "../models/open-model.js";
import type { ModelSettings } from "../models/settings.js";
import { type ModelOpener, modelSettings, OPEN_MODEL } from "./cast.js";

export interface AssessorOptions {
  progress?: Progress;
  /** Forgets the cached embeddings and judgements of the models in use. */
  force?: boolean;
  /** Replace the built-in engines. */
  openModel?: ModelOpener;
  openEmbedder?(name: string, settings: ModelSettings): Promise<Embedder>;
}

const JUDGE_CONTEXT = 4096;

export class ConfiguredAssessors implements Assessors {
  private readonly opened: Pick<Embedder, "close">[] = [];
  private readonly settings: ModelSettings;
  private openedMeanings?: Promise<Meanings>;
  private openedJudge?: Promise<Judge>;

  constructor(
    private readonly config: Config,
    private readonly options: AssessorOptions,
  ) {
    this.settings = modelSettings(
      { ...config, contextSize: config.contextSize ?? JUDGE_CONTEXT },
      1,
      options.progress ?? SILENT,
    );
  }

  meanings(): Promise<Meanings> {
    const open = this.options.openEmbedder ?? openEmbedder;
    this.openedMeanings ??= open(this.config.embedModel ?? DEFAULT_EMBEDDER, this.settings).then((embedder) => {
      this.opened.push(embedder);
      return cachedMeanings(embedder, this.options.force === true);
    });
    return this.openedMeanings;
  }

  async judge(): Promise<Judge | undefined> {
    const { judgeModel, judge } = this.config;
    if (!judgeModel) return undefined;
    this.openedJudge ??= (this.options.openModel ?? OPEN_MODEL)(judgeModel, this.settings).then((model) => {
      this.opened.push(model);
      return cachedJudge(model, this.options.force === true, judge?.pause);
    });
    return this.openedJudge;
  }

  async close(): Promise<void> {
    for (const model of this.opened.splice(0)) await model.close();
  }
}
