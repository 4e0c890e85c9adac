import type { Filter, PageTarget } from "./data.js";

/** All that the page shows follows from its address, so reloading, Back and a copied link need nothing else. */
export interface Address {
  filter: Filter;
  open?: PageTarget;
  /** The id of a section to scroll to. */
  at?: string;
}

export const FILTERS = ["detector", "scenario", "language", "run", "order"] as const;

export function currentAddress(): Address {
  const given = new URLSearchParams(location.hash.slice(1));
  const text = (key: string): string | undefined => given.get(key) ?? undefined;
  const number = (key: string): number | undefined => (given.has(key) ? Number(given.get(key)) : undefined);
  const transcript = text("transcript");
  return {
    filter: Object.fromEntries(FILTERS.map((key) => [key, text(key) ?? ""])) as Record<keyof Filter, string>,
    at: text("at"),
    open:
      transcript === undefined
        ? undefined
        : {
            side: text("side") ?? "",
            beside: text("beside"),
            transcript,
            message: number("message") ?? 0,
            finding: number("finding"),
            start: number("start"),
            end: number("end"),
            phrase: text("phrase"),
            asked: text("asked"),
          },
  };
}

export function hashOf({ filter, open }: Partial<Address>): string {
  const given = Object.entries({ ...filter, ...open }).filter(([, value]) => value !== undefined && value !== "");
  return `#${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`;
}

/** The page is drawn at once, as after Back, so that a key which follows finds it ready. */
export function navigate(address: Address, replaces = false): void {
  const hash = hashOf(address);
  history[replaces || hash === location.hash ? "replaceState" : "pushState"](null, "", hash);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Keeps the filters. Without a target, it closes the conversation. */
export const goTo = (open: PageTarget | undefined, replaces = false): void =>
  navigate({ filter: currentAddress().filter, open }, replaces);
