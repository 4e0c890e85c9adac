export interface Place {
  file: string;
  line?: number;
}

/** A fault in input, set-up or a server. The command line prints it as one line and exits with 2. */
export class BenchError extends Error {
  override readonly name: string = "BenchError";

  constructor(cause: string, remedy: string, place?: Place) {
    super(`${place ? `${formatPlace(place)}: ` : ""}${cause.replace(/\.$/, "")}. ${remedy}`);
  }
}

export function formatPlace(place: Place): string {
  return place.line === undefined ? place.file : `${place.file}:${place.line}`;
}

/** The first line only: libraries append code frames and stacks to their messages. */
export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n")[0] ?? "";
}

/** The system error code, also when a library wrapped it as a cause. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : codeOf(error.cause);
}
