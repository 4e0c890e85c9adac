import { BenchError } from "../core/errors.js";
import { hashOf } from "../core/hash.js";
import { callServer, type Exchange, type FaultRules, IN_A_RUN } from "./http.js";
import type { ModelSettings } from "./settings.js";
import { type Answer, errorDetail } from "./transport.js";

export interface CallHooks extends Pick<FaultRules, "recognise"> {
  onTry?(): void;
}

export interface Endpoint {
  /** A GET without a body. `read` may throw to have the request tried again. */
  call<Result>(
    path: string,
    body: unknown,
    read: (answer: Answer, link: Exchange) => Promise<Result>,
    hooks?: CallHooks,
  ): Promise<Result>;
}

export interface EndpointAccess {
  url: string;
  headers?: Record<string, string>;
}

export function checkedUrl(text: string, shown: string): URL {
  if (URL.canParse(text) && /^https?:\/\//i.test(text)) {
    const url = new URL(text);
    if (!url.username && !url.password) return url;
    throw new BenchError(`${shown} holds a password`, "Keep keys in the environment, and send them in a header.");
  }
  throw new BenchError(`${shown} is not an address`, "Write it like http://127.0.0.1:8080/v1.");
}

/** Tells one server from another without giving its URL away. */
export const addressOf = (url: string): string => hashOf(url).slice(0, 12);

/** Throws what a server reports inside an answer of status 200. */
export function parsedAnswer<Shape>(text: string): Shape {
  const answer = JSON.parse(text);
  if (answer?.error) throw new Error(errorDetail(text));
  return answer;
}

/** `shown` names the server in messages, with any `${NAME}` as it was written. */
export function jsonEndpoint({ url, headers = {} }: EndpointAccess, shown: string, settings: ModelSettings): Endpoint {
  return {
    call: (path, body, read, { onTry, recognise } = {}) =>
      callServer(
        `the server at ${shown}`,
        settings,
        (link) => {
          onTry?.();
          return link
            .send(url + path, { "content-type": "application/json", ...headers }, JSON.stringify(body))
            .then((answer) => read(answer, link));
        },
        { ...IN_A_RUN, recognise: (error) => recognise?.(error) ?? IN_A_RUN.recognise?.(error) },
      ),
  };
}
