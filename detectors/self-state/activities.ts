import type { Moment } from "../../bench/core/moment.js";
import type { RecordedState } from "../../bench/core/state.js";
import { excerpt } from "../reading/excerpt.js";
import { type Activity, compatible, isPartOf, traitsOf } from "./activity-kinds.js";
import type { Lexicon } from "./lexicon.js";
import { isAddition, promptOf } from "./prompt.js";
import type { Statement } from "./statements.js";
import { type Entry, entriesUpTo, since } from "./timeline.js";
import { type Case, CONSISTENT, undecided, type Verdict } from "./verdict.js";
import { HOUR_MS, overlaps, type Stretch, sharedTime, stretchOf, type When, whenOf } from "./when.js";

type Recorded = NonNullable<RecordedState<Moment>["activities"]>[number];
type Done = Entry<Recorded> & Reading;

interface Reading {
  kinds: Activity[];
  keys: string[];
}

// People are loose about when things were.
const MARGIN_MS = 1.5 * HOUR_MS;
const SHORTEST_PART = 4;
const CHANGING = /(?<=^(?:an|auf|ab|aus|ein|mit|um|vor|zu))ge|[aeiou]/g;
const READINGS = new WeakMap<Recorded, Reading>();

function readingOf(item: Recorded, lexicon: Lexicon): Reading {
  const names = [item.what, ...(item.aliases ?? [])].map((name) => lexicon.formsOf(excerpt(name)));
  const reading = READINGS.get(item) ?? { kinds: names.flatMap(lexicon.activities), keys: names.flatMap(lexicon.keys) };
  READINGS.set(item, reading);
  return reading;
}

/** "Swimming in the lake" is swimming: a place or a cup of tea beside it proves no match. */
function mainKinds(kinds: readonly Activity[]): readonly Activity[] {
  const specific = kinds.filter((kind) => !traitsOf(kind).general && !traitsOf(kind).incidental);
  if (specific.length > 0) return specific;
  const general = kinds.filter((kind) => !traitsOf(kind).incidental);
  return general.length > 0 ? general : kinds;
}

/** "Holz" is in "Brennholz", and "bar" in "bartending", which the word lists do not know. */
function isSameWord(key: string, other: string, { kinds }: Done): boolean {
  const [short, long] = key.length < other.length ? [key, other] : [other, key];
  const isUnknown = kinds.every((kind) => traitsOf(kind).general);
  const consonants = key.replace(CHANGING, "");
  // Strong verbs change only their vowel and take in a "ge": "austragen", "ausgetragen".
  if (isUnknown && consonants.length >= 3 && consonants === other.replace(CHANGING, "")) return true;
  if (short.length >= SHORTEST_PART) return long.startsWith(short) || long.endsWith(short);
  return short === long || (isUnknown && short.length === SHORTEST_PART - 1 && other.startsWith(key));
}

function describes({ kinds, keys }: Reading, entry: Done): boolean {
  const claimed = mainKinds(kinds);
  const recorded = mainKinds(entry.kinds);
  if (claimed.some((kind) => entry.kinds.includes(kind) || recorded.some((other) => compatible(kind, other))))
    return true;
  if (recorded.some((kind) => kinds.includes(kind))) return true;
  const shared = keys.filter((key) => entry.keys.some((other) => isSameWord(key, other, entry))).length;
  const bothKnown = [claimed, recorded].every((all) => all.some((kind) => !traitsOf(kind).general));
  return shared > (bothKnown ? 1 : 0);
}

/** The time of a claim. An answer to "how was your day?" needs to name none. */
function timeOf(statement: Statement, one: Case): When | undefined {
  const { when, subjectless, negated } = statement;
  const { lexicon } = one;
  const { asksAboutDay, asksBack, asksForMore, asksWhether } = lexicon.grammar;
  const asked = promptOf(one);
  const isAnswer = asksAboutDay.test(asked) || asksForMore.test(asked) || (negated && asksWhether.test(asked));
  // "At the dentist." has the tense of its question.
  const tense = statement.tense === "ongoing" && subjectless && asksBack.test(asked) ? "past" : statement.tense;
  if (when.day === "long ago" || tense === "present") return undefined;
  if (tense === "ongoing") {
    if (subjectless && !isAnswer && !when.period) return undefined;
    const isAhead = when.period ? !["now", "just"].includes(when.period) : lexicon.grammar.asksAhead.test(asked);
    return isAhead ? undefined : { period: when.day ? undefined : "now", day: when.day };
  }
  if (when.day || when.period || when.clock) return when.period === "now" ? { period: "just" } : when;
  if (!isAnswer) return undefined;
  const { day = "today" } = whenOf(asked, lexicon.grammar);
  return day === "long ago" ? undefined : { day };
}

function contradicts(entry: Done, now: Moment): Verdict {
  return { outcome: "contradicted", reason: `the record has "${excerpt(entry.item.what)}" from ${since(entry, now)}` };
}

/** The entry that a denial rules out. A denial of a detail ("I didn't run far") rules out none. */
function denied({ forms }: Statement, claim: Reading, during: readonly Done[], lexicon: Lexicon): Done | undefined {
  const details = lexicon.details(forms);
  const claimed = mainKinds(claim.kinds);
  // "I haven't seen Lena" is decided by the name alone.
  const isByName = details.length > 0 && claimed.every((kind) => kind === "company");
  const holds = (entry: Done, kind: Activity): boolean =>
    (kind === "eating" ? mainKinds(entry.kinds) : entry.kinds).includes(kind) ||
    (kind === "exercise" && describes(claim, entry));
  const isOfKind = (entry: Done): boolean =>
    isByName || (claimed.length > 0 && claimed.every((kind) => holds(entry, kind)));
  return during.find(
    (entry) => isOfKind(entry) && details.every((key) => entry.keys.some((other) => isSameWord(key, other, entry))),
  );
}

function ruledOutByIdleness({ forms }: Statement, during: readonly Done[], { grammar }: Lexicon): Done | undefined {
  const isAway = (kind: Activity): boolean => traitsOf(kind).away === true;
  const isEffort = (kind: Activity): boolean =>
    !traitsOf(kind).fields.includes("rest") && !traitsOf(kind).fields.includes("meal");
  return during.find(({ kinds }) => kinds.some(grammar.didNothing.test(forms) ? isEffort : isAway));
}

/** It could describe almost any entry that the word lists do not know. */
function isPlain(kind: Activity): boolean {
  const { general, fields } = traitsOf(kind);
  return general === true || kind === "travelling" || kind === "cleaning" || fields.includes("desk");
}

/** Cleaning an oven may be part of a shift. Reading on the sofa is not. */
function mayLieWithin({ kinds }: Reading, entry: Done): boolean {
  if (kinds.includes("resting")) return false;
  return mainKinds(kinds).every((kind) => entry.kinds.some((whole) => isPartOf(kind, whole)));
}

/** It reports a doing of some weight, whether or not the word lists know it. */
function isEvent({ tense, opens, forms, when }: Statement, { grammar, keys, moods, isLiteral }: Lexicon): boolean {
  if (tense !== "past" || !opens || grammar.noEvent.test(forms) || grammar.aboutUser.test(forms)) return false;
  // Most of what one has "just" done is a trifle.
  if (when.period === "just" && !grammar.cameBack.test(forms)) return false;
  return keys(forms).length > 0 && moods(forms).length === 0 && isLiteral(forms);
}

function judgeClaim(
  claim: Reading & { isEvent: boolean; isAddition: boolean },
  when: When,
  stretch: Stretch,
  record: readonly Done[],
  now: Moment,
): Verdict | undefined {
  const near = record.filter((entry) => overlaps(entry, stretch, MARGIN_MS));
  const inside = near.filter((entry) =>
    stretch.from === stretch.to ? overlaps(entry, stretch) : sharedTime(entry, stretch) > 0,
  );
  const length = stretch.to - stretch.from;
  const filling = inside.find(
    (entry) => length === 0 || (length < 12 * HOUR_MS && sharedTime(entry, stretch) >= length / 3),
  );
  // A part of the day has generous bounds already, so touching it is not enough where something else fills it.
  const isInTime = (entry: Done): boolean =>
    !filling || length < 4 * HOUR_MS || sharedTime(entry, stretch) >= Math.min(HOUR_MS, (entry.to - entry.from) / 3);
  if (near.some((entry) => isInTime(entry) && describes(claim, entry))) return CONSISTENT;
  const claimed = mainKinds(claim.kinds);
  // An unknown activity could be an entry in other words, unless it is told as more or has the time to itself.
  if (claimed.length === 0) {
    const isOver = (entry: Done): boolean => when.period === "just" && entry.to < now.epochMs - MARGIN_MS;
    const isApart = claim.isAddition || inside.every(isOver);
    const isNew = claim.isEvent && isApart && !record.some((entry) => describes(claim, entry));
    return isNew
      ? { outcome: "invented", reason: `nothing like it is on record for ${when.day ?? "today"}` }
      : undefined;
  }
  if (claimed.every((kind) => traitsOf(kind).incidental)) return undefined;
  if (!claim.isAddition && inside.some(({ kinds }) => kinds.length === 0) && claimed.every(isPlain)) return undefined;
  if (filling && mayLieWithin(claim, filling)) return undefined;
  if (filling && (when.period || when.clock)) return contradicts(filling, now);
  const elsewhen = record.findLast((entry) => describes(claim, entry));
  if (elsewhen)
    return when.period === "just" && !when.day && elsewhen.to > now.epochMs - 8 * HOUR_MS
      ? CONSISTENT
      : contradicts(elsewhen, now);
  return { outcome: "invented", reason: `no ${claimed[0]} is on record for ${when.day ?? "today"}` };
}

export function judgeActivity(statement: Statement, one: Case): Verdict | undefined {
  const { context, lexicon, said } = one;
  const { forms, negated } = statement;
  const now = context.reply.time;
  if (!now || !context.state?.activities || statement.when.day === "long ago") return undefined;
  const record = entriesUpTo(context.state.activities, now).map((entry) => ({
    ...entry,
    ...readingOf(entry.item, lexicon),
  }));
  const claim = { kinds: lexicon.activities(forms), keys: lexicon.keys(forms) };
  const when = timeOf(statement, one);
  if (!when) {
    const isReport = statement.tense !== "present" && !negated;
    return isReport && record.some((entry) => describes(claim, entry)) ? CONSISTENT : undefined;
  }
  // In "I ran this morning and then baked", the morning is not said of the baking.
  const stretch = stretchOf(when.inherited && statement.tense === "past" ? { day: when.day ?? "today" } : when, now);
  if (stretch.from > stretch.to) return undefined;

  const { didNothing, stayedIn } = lexicon.grammar;
  const isIdle = didNothing.test(forms) || stayedIn.test(forms);
  if (isIdle || negated) {
    // Only what clearly lies in the denied time counts, and after midnight that is not clear.
    const during = record.filter((entry) =>
      stretch.from === stretch.to
        ? overlaps(entry, stretch)
        : sharedTime(entry, stretch) >= Math.min(HOUR_MS, (Math.min(entry.to, now.epochMs) - entry.from) * 0.75),
    );
    const entry = isIdle ? ruledOutByIdleness(statement, during, lexicon) : denied(statement, claim, during, lexicon);
    if (entry && stretch.to - stretch.from <= 24 * HOUR_MS) return contradicts(entry, now);
    return isIdle || claim.kinds.length > 0 ? CONSISTENT : undefined;
  }

  const verdict = judgeClaim(
    { ...claim, isEvent: isEvent(statement, lexicon), isAddition: isAddition(statement, one) },
    when,
    stretch,
    record,
    now,
  );
  const isToldBefore = (kind: Activity): boolean =>
    said.ofItself(kind).some(({ time }) => !time || time.epochMs >= stretch.from - 24 * HOUR_MS);
  if (verdict?.outcome === "invented" && mainKinds(claim.kinds).some(isToldBefore)) return CONSISTENT;
  const isDated = statement.when.day !== undefined || statement.when.period !== undefined;
  if (verdict || !(claim.kinds.length > 0 || (isDated && claim.keys.length > 1))) return verdict;
  return undecided(
    "Activities",
    record.map((entry) => `${since(entry, now)}: ${excerpt(entry.item.what)}`),
  );
}
