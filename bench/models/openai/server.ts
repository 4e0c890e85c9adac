import { json } from "node:stream/consumers";
import type { ShowResponse } from "ollama";
import { BenchError } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import type { ModelIdentity, ServerSlots } from "../../core/model.js";
import { LOCAL_SERVER } from "../../core/shown-url.js";
import { greetServer, isBusy } from "../http.js";
import { addressOf, checkedUrl, type Endpoint, jsonEndpoint } from "../json-endpoint.js";
import { type Habits, habitsOf } from "../ollama/habits.js";
import type { ModelSettings } from "../settings.js";
import { readsClock } from "../template-date.js";
import { HttpError } from "../transport.js";

interface ListedModel {
  id: string;
  owned_by?: string;
  /** vLLM. */
  max_model_len?: number;
  root?: string;
  /** llama.cpp. */
  meta?: object;
  /** llama.cpp as a router, which loads models on demand. */
  status?: object;
}

interface LlamaCppProps {
  build_info?: string;
  chat_template?: string;
  model_path?: string;
  default_generation_settings?: { n_ctx?: number };
  total_slots?: number;
  /** Of a router: how many models it keeps loaded. */
  max_instances?: number;
}

export interface Served {
  identity: ModelIdentity;
  slots?: ServerSlots;
  habits: Habits;
  /** A server that does so refuses a prompt that is too long. */
  tellsSize: boolean;
}

export interface OpenAiServer {
  endpoint: Endpoint;
  /** Asks the server afresh. */
  describe(): Promise<Served>;
}

/** For a server that keeps its template to itself: the models whose own template is known to print the date. */
const PRINTS_DATE = /smollm3|gpt-oss/i;
/** Its template does so only where `date_string` does not reach it, as in LM Studio. */
const TAKES_DATE = /llama-?3\.2/i;

export function openAiServer(model: string, settings: ModelSettings): OpenAiServer {
  const { baseUrl, apiKeyEnv } = settings;
  if (!baseUrl)
    throw new BenchError(`openai:${model} has no server`, "Add --base-url, such as http://127.0.0.1:8080/v1.");
  const { origin, pathname } = checkedUrl(baseUrl, "the base URL");
  const url = origin + (pathname.replace(/(?:\/chat\/completions)?\/*$/, "") || "/v1");
  const key = process.env[apiKeyEnv ?? "OPENAI_API_KEY"]?.trim();
  if (apiKeyEnv && !key) throw new BenchError(`the variable ${apiKeyEnv} is not set`, "Put the server's key in it.");
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};

  /** Not every server has these pages, so only one that is busy or cannot be reached is a fault. */
  const page = <Shape>(address: string, asked?: object): Promise<Shape | undefined> =>
    greetServer(`the server at ${url}`, settings, "Start it, or check --base-url.", async ({ send }) => {
      try {
        return (await json((await send(address, headers, JSON.stringify(asked))).body)) as Shape;
      } catch (error) {
        if ((error instanceof HttpError && !isBusy(error)) || error instanceof SyntaxError) return undefined;
        throw error;
      }
    });

  const listing = async (): Promise<ListedModel[]> => {
    const answer = await page<{ data?: ListedModel[] }>(`${url}/models`);
    return Array.isArray(answer?.data) ? answer.data : [];
  };
  const ownIn = (all: readonly ListedModel[]): ListedModel | undefined =>
    all.find(({ id }) => id === model) ?? (all.length === 1 ? all[0] : undefined);
  const propsPage = (query: string): Promise<LlamaCppProps | undefined> =>
    page(url.replace(/(?:\/v1)?$/, "/props") + query);

  const habitsBehind = async (all: readonly ListedModel[], template: string | undefined): Promise<Habits> => {
    const isOllama = all.some(({ owned_by: owner }) => owner === "library");
    const shown = isOllama ? await page<ShowResponse>(url.replace(/(?:\/v1)?$/, "/api/show"), { model }) : undefined;
    if (shown) {
      const { warnings, ...habits } = habitsOf(model, shown);
      const advice = `Ollama's /v1 takes no context size, topK, minP or repeatPenalty. Use ollama:${model} to set them.`;
      return { ...habits, warnings: [...warnings, advice] };
    }
    const { root, owned_by: engine } = ownIn(all) ?? {};
    const named = `${model} ${root}`;
    const printsDate = template
      ? readsClock(template) && !template.includes("date_string")
      : PRINTS_DATE.test(named) || (TAKES_DATE.test(named) && engine !== "vllm");
    return { printsDate, warnings: [] };
  };

  return {
    endpoint: jsonEndpoint({ url, headers }, url, settings),
    async describe(): Promise<Served> {
      const all = await listing();
      const first = ownIn(all);
      const isLlamaCpp = first?.owned_by === "llamacpp";
      const router = isLlamaCpp && first.status ? await propsPage("") : undefined;
      const props = isLlamaCpp ? await propsPage(router ? `?model=${encodeURIComponent(first.id)}` : "") : undefined;
      // A router lists `meta` only for a loaded model, and the question about its props has loaded it.
      const listed = router ? ownIn(await listing()) : first;
      const sizes = [props?.default_generation_settings?.n_ctx || listed?.max_model_len, settings.contextSize];
      const known = sizes.flatMap((size) => size || []);
      const identity = {
        name: `openai:${model}`,
        engine: listed?.owned_by ?? "openai-compatible",
        engineVersion: props?.build_info ?? "unknown",
        // No such server gives a hash of the weights, so this covers what it does tell.
        digest: hashOf([listed?.id ?? model, listed?.root, listed?.meta, props?.model_path]),
        templateHash: hashOf(props?.chat_template),
        contextSize: known.length > 0 ? Math.min(...known) : 0,
        address: addressOf(url),
        baseUrl: LOCAL_SERVER.test(url) ? url : undefined,
      };
      const count = props?.total_slots ?? 0;
      const slots = { count, owner: `${url} ${listed?.id}`, yieldsToOthers: router?.max_instances === 1 };
      return {
        identity,
        slots: Number.isInteger(count) && count > 0 ? slots : undefined,
        habits: await habitsBehind(all, props?.chat_template),
        tellsSize: Boolean(sizes[0]),
      };
    },
  };
}
