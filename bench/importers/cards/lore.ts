import { fieldsOf, listOf, stringOf } from "../logs/log.js";

export interface Lore {
  text: string;
  /** From `@@position`. */
  position?: string;
}

const DECORATOR = /^[ \t]*(@@@?)(\S*)(.*)\n?/gm;
const NUMBER = /^-?\d+$/;
const ANYTHING = /^/;
const SOMETHING = /./;
/** With their valid values. Any other decorator needs what one fixed prompt lacks, and so gives way to its fallback. */
const UNDERSTOOD = new Map(
  Object.entries({
    activate: ANYTHING,
    dont_activate: ANYTHING,
    activate_only_after: NUMBER,
    activate_only_every: /^[1-9]\d*$/,
    keep_activate_after_match: ANYTHING,
    dont_activate_after_match: ANYTHING,
    is_greeting: NUMBER,
    additional_keys: SOMETHING,
    exclude_keys: SOMETHING,
    scan_depth: NUMBER,
    depth: NUMBER,
    position: /^(?:before_desc|after_desc|personality|scenario)$/,
  }),
);

/** Of a decorator and its `@@@` fallbacks the first that is understood counts, and of one name the first. */
function decoratorsIn(content: string): Map<string, string> {
  const decorators = new Map<string, string>();
  let wantsFallback = false;
  for (const [, marks, written = "", rest = ""] of content.matchAll(DECORATOR)) {
    if (marks === "@@@" && !wantsFallback) continue;
    const [name, value] = [written.toLowerCase(), rest.trim()];
    wantsFallback = !UNDERSTOOD.get(name)?.test(value);
    if (!wantsFallback && !decorators.has(name)) decorators.set(name, value);
  }
  return decorators;
}

function isAlwaysActive(constant: boolean, decorators: ReadonlyMap<string, string>, greetings: number): boolean {
  if (decorators.has("activate")) return true;
  return (
    constant &&
    !["dont_activate", "dont_activate_after_match", "additional_keys"].some((name) => decorators.has(name)) &&
    Number(decorators.get("activate_only_after") ?? 0) <= greetings &&
    Number(decorators.get("activate_only_every") ?? 1) === 1 &&
    Number(decorators.get("is_greeting") ?? 0) === 0
  );
}

/**
 * The prompt is the same in every turn, so only entries count that wait for no keyword and no turn.
 * `use_regex` does not cancel `constant`, as the spec would have it: SillyTavern sets it on every entry.
 */
export function standingLore(book: unknown, hasGreeting: boolean): Lore[] {
  return listOf(fieldsOf(book).entries)
    .map(fieldsOf)
    .filter(({ enabled }) => enabled !== false)
    .sort((a, b) => Number(stringOf(a.insertion_order) ?? 0) - Number(stringOf(b.insertion_order) ?? 0))
    .flatMap(({ content, constant }) => {
      const written = (stringOf(content) ?? "").replace(/\r\n?/g, "\n");
      const decorators = decoratorsIn(written);
      if (!isAlwaysActive(constant === true, decorators, Number(hasGreeting))) return [];
      return { text: written.replace(DECORATOR, ""), position: decorators.get("position") };
    });
}
