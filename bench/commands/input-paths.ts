import type { LoadedConfig } from "../importers/config.js";
import type { LogFormat } from "../importers/logs/log-format.js";
import { mayHoldLog } from "../importers/logs/recognise.js";
import { bundledScenarios, bundledSuites } from "../importers/scenarios.js";
import { LOG_FILES } from "../importers/transcript-file.js";

const CODE_OR_DATA = /\.(?:[cm]?[jt]sx?|jsonl?|ndjson|ya?ml)$/i;
const TABLE = /\.[ct]sv$/i;
const TWO_ROWS = /^.*[,;\t].*\r?\n.*\S/;

/** Every file and folder that a config names to be read, whether or not this command needs it. */
export function pathsIn(config: LoadedConfig): string[] {
  const { persona, model, userModel, embedModel, judgeModel } = config;
  return [
    config.source?.placeOf([]).file,
    typeof persona === "object" ? Object.values(persona) : persona,
    [model, userModel, embedModel, judgeModel].map((name) => name?.replace(/:q4_0$/i, "")),
    config.bot?.module,
    config.suite && !bundledSuites().includes(config.suite) ? config.suite : undefined,
    config.scenarios?.filter((name) => !bundledScenarios().includes(name)),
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
  const isTable = TABLE.test(file) && TWO_ROWS.test(start);
  return (
    CODE_OR_DATA.test(file) || isTable || start.includes("\0") || (LOG_FILES.test(file) && mayHoldLog(file, logFormat))
  );
}
