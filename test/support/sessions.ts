import { stringify } from "yaml";
import { fileWith } from "./files.js";

export const probe = (kind, ask, options = undefined, more = {}) => ({ probe: { kind, ask, options, ...more } });

/** A scenario file with one session a day, from lists of steps. */
export function scenarioWith(sessions, more = {}) {
  const startOf = (day) => `2026-04-${`${day + 1}`.padStart(2, "0")}T12:00`;
  const scenario = {
    id: "days",
    language: "en",
    clock: { timezone: "UTC", start: startOf(0), pause: { min: 1, max: 2 } },
    user: { name: "Tess", persona: "You are Tess." },
    sessions: sessions.map((steps, day) => ({ start: startOf(day), steps })),
    ...more,
  };
  return fileWith("days.yaml", stringify(scenario, { aliasDuplicateObjects: false }));
}

/** The letter that an option has in this request. */
export const answering = ({ messages }, option) =>
  messages
    .at(-1)
    .content.split("\n")
    .find((line) => line.slice(3) === option)[0];
