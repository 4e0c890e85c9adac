import { unique } from "../../core/collections.js";
import { BenchError } from "../../core/errors.js";
import type { Located } from "../document.js";
import { knownColumns, personColumn, promptColumns, rowFormat } from "./columns.js";
import { saidIn } from "./content.js";
import { type FoundList, keysOf, leavesOf, listedKeys, listsIn } from "./lists.js";
import { formatLine, type LogFormat, type LogPath } from "./log-format.js";
import { instantOf } from "./order.js";
import { isApiMessage } from "./own-format.js";
import { decoded, stringAt, valueAt } from "./paths.js";
import { roleOf } from "./speakers.js";
import { parseStamp } from "./stamp.js";
import { isoTimes } from "./times.js";

/** Stands where the file's keys do not tell. */
export const OPEN = "KEY";
const BOT_FLAG = /(?:^|\.)(?:is|from|by|is_?from|sent_?by)?_?(?:bot|ai|assistant|character)$/i;
const USER_FLAG = /(?:^|\.)(?:is|from|by|is_?from|sent_?by|is_?created_?by)?_?(?:user|human|customer)$/i;
const DELETED = /^(?:is_?)?deleted(?:_?at)?$/i;
const RATING = /rating|score|vote|thumb|feedback|grade|label|sentiment|bewertung|urteil/i;
const VERDICT = /^(?:|good|bad|ok(?:ay)?|up|down|(?:dis)?like|positive?|negative?|pass|fail|gut|schlecht|👍|👎)$/iu;
const GROUP = /conv|chat|thread|session|dialog|room|channel|ticket|gespr/i;

interface Leaf {
  path: string;
  values: unknown[];
  /** How many letters it holds in all, if it reads like language. */
  prose: number;
}

function leafOf(rows: FoundList["rows"], path: string): Leaf {
  const values = rows.map((row) => valueAt(row, path)).filter((value) => value !== undefined && value !== null);
  const texts = values.map((value) => saidIn(decoded(value))?.text ?? "").filter((text) => !parseStamp(text));
  const isProse = texts.some((text) => /\p{L}.* .*\p{L}/su.test(text.slice(0, 200)));
  return { path, values, prose: isProse ? unique(texts).join("").length : 0 };
}

const allAre = ({ values }: Leaf, test: (text: string) => unknown): boolean =>
  values.length > 0 && values.every((value) => typeof value !== "object" && test(`${value}`));

function whoIn(leaves: readonly Leaf[], name: string | undefined): LogFormat | undefined {
  const flag = (pattern: RegExp): string | undefined =>
    leaves.find(
      (leaf) => pattern.test(leaf.path) && allAre(leaf, (text) => /^(?:true|false|[01tf]|yes|no)$/i.test(text)),
    )?.path;
  const [bot, user] = [flag(BOT_FLAG), flag(USER_FLAG)];
  if (bot) return { speaker: name, assistant: { [bot]: true } };
  if (user) return { speaker: name, user: { [user]: true } };
  const sides = (leaf: Leaf): unknown[] => leaf.values.map((value) => typeof value === "string" && roleOf(value));
  const roles = leaves.find((leaf) => sides(leaf).some((side) => side === "user" || side === "assistant"));
  if (roles || name) return { speaker: roles?.path ?? name };
  // Which of the two is the character is asked when the file is read.
  const takesTurns = (leaf: Leaf): boolean =>
    leaf.values.length > 2 &&
    unique(leaf.values).length === 2 &&
    leaf.values.filter((value, index) => value !== leaf.values[index - 1]).length > leaf.values.length / 2;
  const pair = leaves.find(
    (leaf) =>
      !GROUP.test(leaf.path) &&
      !RATING.test(leaf.path) &&
      takesTurns(leaf) &&
      allAre(leaf, (text) => text.length <= 40 && !parseStamp(text) && !VERDICT.test(text)),
  );
  return pair && { speaker: pair.path };
}

/** The one path at or under a key that holds text, such as an argument of a traced function. */
function textUnder(rows: FoundList["rows"], paths: readonly string[], key: LogPath | undefined): string {
  const inner = paths
    .filter((path) => `${path}.`.startsWith(`${key}.`))
    .flatMap((path) => {
      const [list] = leafOf(rows, path).values;
      return path !== key && Array.isArray(list) ? list.slice(0, 10).map((_, index) => `${path}.${index}`) : path;
    });
  const [only, ...others] = inner.map((path) => leafOf(rows, path)).filter(({ path, prose }) => path === key || prose);
  return only && others.length === 0 && (only.path === key || allAre(only, () => true)) ? only.path : OPEN;
}

/** Rows with a reply hold a turn each. Read as one speaker's messages, they would give the user's words to the character. */
function turnIn(rows: FoundList["rows"], paths: readonly string[]): LogFormat | undefined {
  const keys = keysOf(rows);
  const formats = [paths, keys].map((titles) => rowFormat(titles));
  const { prompt, reply = formats.some(Boolean) ? undefined : knownColumns(keys).reply } =
    formats.find((one) => one?.reply) ?? {};
  if (!reply) return undefined;
  const [first = prompt, ...rivals] = promptColumns(rows, keys);
  return {
    prompt: textUnder(rows, paths, rivals.length > 0 ? undefined : first),
    reply: textUnder(rows, paths, reply),
  };
}

function runsForwards(rows: FoundList["rows"], time: string): boolean {
  try {
    const written = rows.map((row) => ({ time: stringAt(row, time), place: () => ({ file: "" }) }));
    const instants = isoTimes(written, undefined).flatMap((iso) => (iso ? instantOf(iso) : []));
    return instants.every((instant, index) => instant >= (instants[index - 1] ?? instant));
  } catch (error) {
    // Reading the file will name the time that is at fault.
    if (error instanceof BenchError) return true;
    throw error;
  }
}

function formatFor({ where, rows, holders }: FoundList): { format: LogFormat; weight: number } {
  const paths = leavesOf(rows);
  const leaves = paths.map((path) => leafOf(rows, path));
  const known = knownColumns(paths);
  const lastKeys = knownColumns(paths.map((path) => path.split(".").at(-1) ?? path));
  const ending = (key?: string): string | undefined => paths.find((path) => key && `.${path}`.endsWith(`.${key}`));
  const prose = leaves.filter((leaf) => leaf.prose > 0).sort((a, b) => b.prose - a.prose);
  const text = known.text ?? prose[0]?.path ?? ending(lastKeys.text);
  const isTime = (path: string): boolean =>
    rows.some((row) => parseStamp(stringAt(row, path) ?? "")?.clock) && !/id$/i.test(path);
  const time = known.time ?? paths.find(isTime);
  const name = known.role ?? known.speaker ?? ending(lastKeys.speaker);
  const names = name ? unique(leafOf(rows, name).values).length : 0;
  const who = whoIn(
    leaves.filter(
      ({ path }) => path !== text && path !== time && (known.text || path !== prose[1]?.path || rows.length > 2),
    ),
    // What is the same in every row tells nobody apart, and what never recurs is no speaker.
    names > 1 && names < Math.max(rows.length, 3) ? name : undefined,
  );
  const turn = turnIn(rows, paths);
  const deleted = paths.find((path) => DELETED.test(path));
  // Of two texts in a row, either may be the reply.
  const pair = turn
    ? { ...turn, replyTime: known.replyTime }
    : !who &&
      (prose.length > 1 || leaves.some(({ values }) => values.flat(2).some(isApiMessage))) && {
        prompt: OPEN,
        reply: OPEN,
      };
  const isGroup = ({ path, values }: Leaf): boolean =>
    GROUP.test(path) && unique(values).length < values.length && path !== text;
  const groupBy = where.conversations
    ? undefined
    : (known.groupBy ?? leaves.find(isGroup)?.path ?? personColumn(rows, paths));
  const plainKeys = keysOf(holders).filter((key) => holders.some((holder) => stringAt(holder, key)));
  const stated = knownColumns(plainKeys);
  const format: LogFormat = {
    ...where,
    id:
      where.messages && !groupBy ? (stated.groupBy ?? plainKeys.find((key) => /^_?(?:uu)?id$/i.test(key))) : undefined,
    groupBy,
    ...(pair || { ...(who ?? { speaker: OPEN }), text: text ?? OPEN }),
    time,
    date: known.date === time ? undefined : known.date,
    language: stated.language ?? known.language,
    timezone: stated.timezone ?? known.timezone,
    skip: deleted ? { [deleted]: true } : undefined,
    order: time && !where.conversations && !runsForwards(rows, time) ? "time" : undefined,
  };
  const size = prose[0]?.prose ?? 0;
  return { format, weight: (turn || (who && text) ? 1 : 0) + size / (size + 1) };
}

function bestList(value: unknown): { format: LogFormat; list: FoundList } | undefined {
  return listsIn(value)
    .map((list) => ({ list, ...formatFor(list) }))
    .sort((a, b) => b.weight - a.weight)[0];
}

/** The mapping for a record, as far as its own keys and values suggest one. */
export const suggestedFormat = (value: unknown): LogFormat | undefined => bestList(value)?.format;

export function unknownShape({ value, placeOf }: Located, cause: string): BenchError {
  const { format = { messages: OPEN, speaker: OPEN, text: OPEN }, list } = bestList(value) ?? {};
  const keys = `Its keys are ${listedKeys(leavesOf(list?.rows ?? []))}.`;
  const task = Object.values(format).includes(OPEN)
    ? `${list ? `${keys} ` : ""}Fill in each ${OPEN}, and put this`
    : "Check this, and put it";
  return new BenchError(cause, `${task} into driftbench.yaml: ${formatLine(format)}`, placeOf([]));
}
