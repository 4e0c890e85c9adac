import { type ModelResponse, Ollama, type ShowResponse } from "ollama";
import { BenchError } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import type { ModelIdentity } from "../../core/model.js";
import { ContextSize } from "../context-size.js";
import { type Exchange, greetServer } from "../http.js";
import type { ModelSettings } from "../settings.js";
import { HttpError } from "../transport.js";
import { type Habits, habitsOf, takesEffort } from "./habits.js";

export interface ServedModel {
  identity: ModelIdentity;
  size: ContextSize;
  /** The model's stop words that end its own turn. Those that open the user's would hide speaking for the user. */
  stopWords: string[];
  habits: Habits;
  takesEffort: boolean;
}

/** The first version that can be told not to drop history. */
const OLDEST_VERSION = "0.12.6";
const ENDS_OWN_TURN = /^<(?![^>]*header)[^>]*(?:end|eot|eos|eom|\/s|turn\|)[^>]*>$/i;

function stopWordsOf({ parameters = "" }: ShowResponse): string[] {
  return Array.from(parameters.matchAll(/^stop\s+"(.*)"\s*$/gm), ([, word = ""]) => word).filter((word) =>
    ENDS_OWN_TURN.test(word),
  );
}

function trainedContext({ model_info: facts }: ShowResponse): number | undefined {
  const entry = Object.entries(facts ?? {}).find(([key]) => /^[^.]+\.context_length$/.test(key));
  return entry && Number(entry[1]);
}

function isOlder(version: string, than: string): boolean {
  // A build from source calls itself 0.0.0.
  return version !== "0.0.0" && version.localeCompare(than, "en", { numeric: true }) < 0;
}

function listedAs(model: string, models: ModelResponse[] | undefined): ModelResponse | undefined {
  const names = [model, `${model}:latest`].map((name) => name.toLowerCase());
  return models?.find(({ name }) => names.includes(name.toLowerCase()));
}

/** A pull or a create can put other weights under the same name while a run goes on. */
export async function checkUnchanged({ identity }: ServedModel, host: string, { fetch }: Exchange): Promise<void> {
  const { models } = await new Ollama({ host, fetch }).list();
  if (listedAs(identity.name.slice("ollama:".length), models)?.digest === identity.digest) return;
  const remedy = "Restore it and run the same command again to resume, or choose another --out.";
  throw new BenchError(`${identity.name} was replaced or removed during the run`, remedy);
}

export async function describeServedModel(model: string, host: string, settings: ModelSettings): Promise<ServedModel> {
  const server = `Ollama at ${host}`;
  const remedy = "Start it with `ollama serve`, or set OLLAMA_HOST.";
  const [{ version }, { models }, shown] = await greetServer(server, settings, remedy, async ({ fetch }) => {
    const client = new Ollama({ host, fetch });
    const unknown = (error: unknown): undefined => {
      if (!(error instanceof HttpError && error.status === 404)) throw error;
    };
    return [await client.version(), await client.list(), await client.show({ model }).catch(unknown)] as const;
  });
  if (isOlder(String(version), OLDEST_VERSION)) {
    throw new BenchError(`Ollama ${version} drops history without a word`, `Update it to ${OLDEST_VERSION} or later.`);
  }
  const listed = listedAs(model, models);
  if (!shown || !listed) throw new BenchError(`${server} has no model "${model}"`, `Run \`ollama pull ${model}\`.`);
  if ([shown, listed].some((facts) => "remote_host" in facts && facts.remote_host)) {
    throw new BenchError(`${model} runs in Ollama's cloud, and the bench is offline`, "Choose a local model.");
  }
  const size = new ContextSize(settings.contextSize, trainedContext(shown));
  return {
    identity: {
      name: `ollama:${model}`,
      engine: "ollama",
      engineVersion: version,
      digest: listed.digest,
      templateHash: hashOf(shown.template),
      contextSize: size.limit,
    },
    size,
    stopWords: stopWordsOf(shown),
    habits: habitsOf(model, shown),
    takesEffort: takesEffort(shown),
  };
}
