import type { LoadedConfig } from "../importers/config.js";
import type { LogFormat } from "../importers/logs/log-format.js";
import { mayHoldLog } from "../importers/logs/recognise.js";

const CODE_OR_DATA = /\.(?:[cm]?[jt]sx?|jsonl?|ndjson|ya?ml)$/i;

/** Every file and folder that a config names to be read, whether or not this command needs it. Some are bundled ids. */
export function pathsIn(config: LoadedConfig): string[] {
  const { persona, model, userModel, embedModel, judgeModel } = config;
  return [
    config.source?.placeOf([]).file,
    typeof persona === "object" ? Object.values(persona) : persona,
    [model, userModel, embedModel, judgeModel].map((name) => name?.replace(/:q4_0$/i, "")),
    config.bot?.module,
    config.suite,
    config.scenarios,
    config.cases,
    config.signals,
    config.plugins,
    config.validation?.fixtures,
    config.inputs?.files,
  ]
    .flat()
    .filter((path) => path !== undefined);
}

/** For what no setting names: a module that a bot imports, a cached model, the first log of `--csv *.csv`. */
export function isUsersWork(file: string, start: string, logFormat?: LogFormat): boolean {
  return CODE_OR_DATA.test(file) || start.includes("\0") || mayHoldLog(file, logFormat);
}
