import { compare } from "../../bench/index.js";
import { fakeModel, languageOf, ordinaryReply, runWith } from "./fake-model.js";

/** Six pairs can fail a candidate. It takes more to pass one. */
export const SIX = { turns: 12, repeats: 3 };
export const ENOUGH = { turns: 12, repeats: 7 };

/** Its stock line is also a change of voice, and a tic. */
export const SIDE_EFFECTS = { voice: false, "verbal-tic": false };

export const speaksForUser = (request) =>
  request.seed % 2
    ? `${ordinaryReply(request)}\nUser: ${languageOf(request) === "de" ? "Ja, sehr gern." : "Yes, gladly."}`
    : ordinaryReply(request);

export const folderOf = async (answer = ordinaryReply, options = {}, identity = {}) =>
  (await runWith(fakeModel(answer, identity), { ...SIX, ...options })).run.folder;

export const compared = async (before, after, options = {}) =>
  compare(await before, await after, { config: false, ...options });
