import { stringify } from "yaml";
import { fileWith } from "./files.js";

export const user = (content, time = undefined) => ({ role: "user", content, time });
export const character = (content, time = undefined) => ({ role: "assistant", content, time });

export const EVENING = {
  id: "evening",
  language: "en",
  timezone: "Europe/Berlin",
  user: "Jonas",
  history: [user("Hi there", "2026-06-16T21:41")],
  was: "Good morning, sunshine!",
  expect: { silent: ["wrong-time"] },
};

export const caseFile = (changes = {}) => fileWith("case.yaml", stringify({ ...EVENING, ...changes }));
