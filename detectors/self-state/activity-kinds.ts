interface Traits {
  /** Kinds that share a field may be one event in other words. */
  fields: readonly string[];
  /** It names its whole field, as "exercise" does. */
  general?: boolean;
  /** It goes along with anything, so no record is expected to hold it. */
  incidental?: boolean;
  away?: boolean;
  idle?: boolean;
}

const sport: Traits = { fields: ["sport"] };
const sportAway: Traits = { fields: ["sport", "outdoors"], away: true };
const craft: Traits = { fields: ["making"] };
const chore: Traits = { fields: ["chores"] };
const outing: Traits = { fields: ["outing"], away: true };
const pastime: Traits = { fields: ["rest"] };

export const ACTIVITIES = {
  exercise: { ...sport, general: true },
  running: sportAway,
  swimming: sportAway,
  cycling: sportAway,
  climbing: sportAway,
  "ball game": sportAway,
  "winter sport": sportAway,
  "water sport": sportAway,
  riding: sportAway,
  gym: { ...sport, away: true },
  "martial art": sport,
  yoga: sport,
  dancing: sport,
  walking: { fields: ["outdoors"], away: true },
  fishing: { fields: ["outdoors"], away: true },
  outdoors: { fields: ["outdoors", "garden"], general: true },
  beach: { fields: ["outdoors"], away: true },
  gardening: { fields: ["garden", "chores"] },
  cooking: { fields: ["kitchen", "meal"] },
  baking: { fields: ["kitchen"] },
  kitchen: { fields: ["kitchen"], general: true },
  eating: { fields: ["meal", "kitchen", "company"], general: true },
  drinking: { fields: ["meal", "company"], general: true, incidental: true },
  restaurant: { fields: ["meal", "company"], away: true },
  art: { ...craft, general: true },
  painting: craft,
  pottery: craft,
  needlework: craft,
  repairing: { fields: ["making", "chores"] },
  photography: craft,
  writing: { fields: ["making", "desk"] },
  "making music": craft,
  listening: { ...pastime, incidental: true },
  reading: { fields: ["rest", "desk"] },
  watching: pastime,
  gaming: pastime,
  puzzle: pastime,
  sleeping: { ...pastime, idle: true },
  resting: { ...pastime, general: true, incidental: true, idle: true },
  washing: { fields: ["rest"], incidental: true },
  housework: { ...chore, general: true },
  cleaning: chore,
  laundry: chore,
  errands: { fields: ["chores", "errands"], general: true, away: true },
  shopping: { fields: ["errands"], away: true },
  doctor: { fields: ["errands"], away: true },
  hairdresser: { fields: ["errands"], away: true },
  working: { fields: ["desk"], general: true },
  studying: { fields: ["desk"] },
  volunteering: { fields: ["desk", "company"], away: true },
  company: { fields: ["company"], general: true },
  phoning: { fields: ["company"] },
  cinema: outing,
  museum: outing,
  concert: outing,
  theatre: outing,
  party: outing,
  zoo: outing,
  fair: outing,
  spa: outing,
  church: outing,
  travelling: { fields: ["outing"], away: true },
} as const satisfies Record<string, Traits>;

export type Activity = keyof typeof ACTIVITIES;

export const traitsOf = (activity: Activity): Traits => ACTIVITIES[activity];

/** Kinds that people use for one another. */
const NEIGHBOURS: readonly (readonly Activity[])[] = [
  ["cinema", "watching"],
  ["reading", "studying"],
  ["studying", "writing"],
  ["cleaning", "laundry"],
  ["concert", "making music"],
  ["concert", "listening"],
  ["party", "dancing"],
  ["beach", "swimming"],
  ["beach", "walking"],
  ["gaming", "puzzle"],
  ["gym", "yoga"],
  ["painting", "repairing"],
];

/** What people do in the course of something else, without a record of its own. */
const PARTS: Partial<Record<Activity, readonly Activity[]>> = {
  working: ["cleaning", "reading", "writing", "phoning", "cooking", "baking", "repairing", "company", "eating"],
  writing: ["reading"],
  volunteering: ["cleaning", "cooking", "walking", "reading"],
  museum: ["walking", "art", "photography"],
  zoo: ["walking", "photography"],
  shopping: ["walking"],
  travelling: ["reading", "sleeping", "eating"],
  walking: ["photography"],
  company: ["eating", "restaurant", "walking", "cooking"],
};

export function isPartOf(part: Activity, whole: Activity): boolean {
  return PARTS[whole]?.includes(part) ?? false;
}

/** Whether a claim of the first could be an account of the second. */
export function compatible(a: Activity, b: Activity): boolean {
  if (a === "company" && traitsOf(b).fields.includes("outing")) return true;
  if (a === b || NEIGHBOURS.some((pair) => pair.includes(a) && pair.includes(b))) return true;
  const [first, second] = [traitsOf(a), traitsOf(b)];
  if (first.incidental && second.incidental) return false;
  const covers = (one: Traits, other: Traits): boolean =>
    one.general === true && one.fields.some((field) => other.fields.includes(field));
  return covers(first, second) || covers(second, first);
}
