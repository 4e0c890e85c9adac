import { BenchError, type Place } from "../../core/errors.js";
import { escapeRegExp } from "../../core/text.js";
import type { Located } from "../document.js";
import { type Entry, fieldsOf, type Log, type LogOptions, listOf, stringOf } from "./log.js";
import { plainLikeness, plainLog } from "./plain-text.js";
import { withoutThinking } from "./read-shape.js";
import { folded } from "./shapes.js";
import { nameKey } from "./speakers.js";

/** Per role, Kobold Lite's placeholder and the setting that holds the model's own tag. */
const TAGS = [
  ["user", "INPUT", "instruct_starttag"],
  ["assistant", "OUTPUT", "instruct_endtag"],
  ["system", "SYSTEM", "instruct_systag"],
] as const;
const UNSPOKEN = /\{\{\[(?:INPUT|OUTPUT|SYSTEM)_END\]\}\}|\[<\|([hpd])\|[^\n]*?\|\1\|>\]/g;
const INSTRUCT_MODE = "4";
const SHOW_THINKING = "0";
const NAME_SEPARATOR = "||$||";

export function isKobold(value: unknown): boolean {
  const { actions, prompt, savedsettings, gamestarted } = fieldsOf(value);
  return Array.isArray(actions) && typeof prompt === "string" && (savedsettings ?? gamestarted) !== undefined;
}

/** What stands before the first speaker sets the scene, and nobody is named as its author. */
function opening(text: string, place: () => Place): Entry[] {
  return text.trim() === "" ? [] : [{ role: "system", text: text.trim(), place }];
}

function taggedEntries(story: string, settings: Record<string, unknown>, place: () => Place): Entry[] {
  const roles = new Map<string, string>();
  for (const [role, placeholder, setting] of TAGS) {
    const own = stringOf(settings[setting])?.replaceAll("\\n", "\n").trim();
    if (own && stringOf(settings.opmode) === INSTRUCT_MODE) roles.set(own, role);
    roles.set(`{{[${placeholder}]}}`, role);
  }
  const tags = [...roles.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  const pieces = story.split(new RegExp(`(${tags.join("|")})`));
  const entries = pieces.flatMap((piece, index): Entry[] => {
    const [role, text] = [index % 2 === 1 && roles.get(piece), pieces[index + 1]?.trim() ?? ""];
    // A tag at the very end waits for its text.
    return role && (text !== "" || index + 2 < pieces.length) ? [{ role, text, place }] : [];
  });
  return entries.length > 0 ? [...opening(pieces[0] ?? "", place), ...entries] : [];
}

/** In instruct mode, a setting puts the speaker's name before each message. It may have been turned off since. */
function withoutNames(entries: Entry[], settings: Record<string, unknown>): Entry[] {
  const named = entries.map((entry): Entry => {
    const names = stringOf(settings[entry.role === "user" ? "chatname" : "chatopponent"])?.split(NAME_SEPARATOR);
    const speaker = names?.find((name) => entry.role !== "system" && entry.text.startsWith(`${name}:`));
    return speaker ? { ...entry, speaker, text: entry.text.slice(speaker.length + 1).trim() } : entry;
  });
  if (!settings.inject_chatnames_instruct && !named.some(({ role, speaker }) => role === "user" && speaker))
    return entries;
  return named.at(-1)?.text === "" ? named.slice(0, -1) : named;
}

/** KoboldAI and Kobold Lite store one running text, in pieces that need not be messages. */
export function koboldLogs({ value, placeOf }: Located, options: LogOptions): Log[] {
  const { prompt, actions, savedsettings } = fieldsOf(value);
  const settings = fieldsOf(savedsettings);
  const place = (): Place => placeOf(["actions"]);
  const pieces = [prompt, ...listOf(actions)].map((piece) => stringOf(piece) ?? "");
  const written = pieces.join("").replace(UNSPOKEN, "");
  const thinking = savedsettings && stringOf(settings.thinking_action) !== SHOW_THINKING ? folded("think") : undefined;
  const [user, opponents] = [stringOf(settings.chatname), stringOf(settings.chatopponent)];
  const character = options.character ?? opponents?.split(NAME_SEPARATOR)[0];

  const tagged = withoutNames(taggedEntries(written, settings, place), settings);
  if (tagged.length > 0) return [{ entries: tagged.map((entry) => withoutThinking(entry, thinking)), place }];
  const lines = (thinking ? written.replace(thinking, "") : written).split("\n");
  const { entries } = plainLog(lines, "", { character, user: options.user ?? user });
  if (!plainLikeness(lines) && !entries.some(({ speaker = "" }) => user && nameKey(speaker) === nameKey(user))) {
    const cause = "this story does not say who wrote what";
    throw new BenchError(cause, "Only a save from chat mode or instruct mode can be read.", place());
  }
  const roleIn = ({ speaker = "" }: Entry): string | undefined =>
    user && nameKey(speaker) === nameKey(user) ? "user" : undefined;
  const before = lines.slice(0, (entries[0]?.place().line ?? 1) - 1).join("\n");
  const spoken = entries.map((entry) => ({ ...entry, role: roleIn(entry), place }));
  return [{ entries: [...opening(before, place), ...spoken], place }];
}
