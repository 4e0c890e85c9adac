import { BenchError, codeOf, messageOf } from "../core/errors.js";
import { ContextFullError } from "../core/model.js";
import { withShownUrls } from "../core/shown-url.js";
import { PassingFault, withRetries } from "./retry.js";
import { struckError } from "./secrets.js";
import type { ModelSettings } from "./settings.js";
import { HttpError, type Transport, transport } from "./transport.js";

export interface Exchange extends Transport {
  /** Call it on every piece of an answer, to restart the deadline. */
  heard(): void;
}

const NOTICE_SECONDS = 60;

/** One request to a model server, under the bench's own deadline. */
export async function exchange<Result>(
  server: string,
  settings: ModelSettings,
  talk: (exchange: Exchange) => Promise<Result>,
): Promise<Result> {
  const { timeoutSeconds, progress } = settings;
  const controller = new AbortController();
  const deadline = setTimeout(() => controller.abort(), timeoutSeconds * 1000);
  const notice = setTimeout(() => progress.say(`Still waiting for ${withShownUrls(server)}.`), NOTICE_SECONDS * 1000);
  const heard = (): void => {
    deadline.refresh();
    notice.refresh();
  };
  try {
    return await talk({ ...transport(controller.signal), heard });
  } catch (error) {
    throw controller.signal.aborted
      ? new PassingFault(`${server} was silent for ${timeoutSeconds} s`)
      : struckError(error, settings);
  } finally {
    clearTimeout(deadline);
    clearTimeout(notice);
    // A reply that was left in a loop would otherwise go on at the server.
    controller.abort();
  }
}

function describeFault(server: string, error: unknown): string {
  if (error instanceof PassingFault) return error.message;
  const code = codeOf(error);
  return code === "ECONNREFUSED" ? `${server} is not running` : `${server} failed (${code ?? messageOf(error)})`;
}

export interface FaultRules {
  remedy: string;
  mayPass(error: unknown): boolean;
  /** The error to raise at once, for a fault that has a meaning of its own. */
  recognise?(error: unknown): Error | undefined;
}

/** Not llama.cpp's "Context size has been exceeded", which is about all requests together and so may pass. */
const OVERFLOW =
  /exceeds? (?:the )?(?:available |maximum )?context|context (?:length|size) exceeded|maximum context length|context length of only|prompt is too long|reduce the length of the messages|input token count.* exceeds/i;

export const IN_A_RUN: FaultRules = {
  remedy: "Check the server, then run the same command again to resume.",
  // Everything but a refusal of the request itself is worth another try.
  mayPass: (error) =>
    !(error instanceof HttpError) || error.status === 408 || error.status === 429 || error.status >= 500,
  recognise(error: unknown): Error | undefined {
    if (error instanceof BenchError) return error;
    return OVERFLOW.test(messageOf(error)) ? new ContextFullError() : undefined;
  },
};

/** As `exchange`, and tries again with back-off while the fault may pass. */
export function callServer<Result>(
  server: string,
  settings: ModelSettings,
  talk: (exchange: Exchange) => Promise<Result>,
  { remedy, mayPass, recognise }: FaultRules = IN_A_RUN,
): Promise<Result> {
  const attempt = (): Promise<Result> =>
    exchange(server, settings, talk).catch((error) => {
      const fault = withShownUrls(describeFault(server, error));
      const waitMs = error instanceof HttpError ? error.waitMs : undefined;
      throw recognise?.(error) ?? (mayPass(error) ? new PassingFault(fault, waitMs) : new BenchError(fault, remedy));
    });
  return withRetries(attempt, remedy, settings.progress, settings.retryPausesMs);
}

const BUSY_STATUSES: ReadonlySet<number> = new Set([408, 429, 502, 503, 504]);
const DROPPED = /^(?:ECONNRESET|EPIPE|UND_ERR_SOCKET)$/;

/** Asks a server about itself. One that is busy or drops the connection is asked again; one that is not there fails at once. */
export function greetServer<Result>(
  server: string,
  settings: ModelSettings,
  remedy: string,
  talk: (exchange: Exchange) => Promise<Result>,
): Promise<Result> {
  const mayPass = (error: unknown): boolean => isBusy(error) || DROPPED.test(codeOf(error) ?? "");
  return callServer(server, settings, talk, { remedy, mayPass });
}

export function isBusy(error: unknown): boolean {
  return error instanceof HttpError && BUSY_STATUSES.has(error.status);
}
