import { withShownUrls } from "./shown-url.js";

export interface Place {
  file: string;
  line?: number;
}

/** A fault in input, set-up or a server. The command line prints it as one line and exits with 2. */
export class BenchError extends Error {
  override readonly name: string = "BenchError";

  constructor(cause: string, remedy: string, place?: Place) {
    // Whichever setting a URL was put in, rightly or not, its path and query may hold a key.
    super(withShownUrls(`${place ? `${formatPlace(place)}: ` : ""}${cause.replace(/\.$/, "")}. `) + remedy);
  }
}

export function formatPlace(place: Place): string {
  return place.line === undefined ? place.file : `${place.file}:${place.line}`;
}

/** `JSON.parse` quotes a few characters around a fault, too few to be known as part of a key. */
const JSON_EXCERPT = /(?<=^Unexpected token '.{1,2}'), .* is not valid JSON$/s;

/** The first line only: libraries append code frames and stacks to their messages. They also quote whole URLs. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return withShownUrls(message.replace(JSON_EXCERPT, "").split("\n")[0] ?? "");
}

/** The system error code, also when a library wrapped it as a cause. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : codeOf(error.cause);
}
