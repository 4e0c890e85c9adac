import { resolve } from "node:path";

/** A file or folder to remove, or words for the user. */
export type LooseEnd = { remove: string } | { say: string };

/** Without `end`, the loose end of that number is tied up. */
export interface LooseEndNote {
  number: number;
  end?: LooseEnd;
}

let listener: ((note: LooseEndNote) => void) | undefined;
let count = 0;

export function onLooseEnd(listen: (note: LooseEndNote) => void): void {
  listener = listen;
}

/** Says what is to be done if the process ends before the returned function is called. */
export function looseEnd(end: LooseEnd): () => void {
  const number = ++count;
  listener?.({ number, end: "remove" in end ? { remove: resolve(end.remove) } : end });
  return () => listener?.({ number });
}

/** The path is removed if the process ends during the work. */
export function unfinishedDuring<Result>(path: string, work: () => Result): Result {
  const tieUp = looseEnd({ remove: path });
  try {
    return work();
  } finally {
    tieUp();
  }
}
