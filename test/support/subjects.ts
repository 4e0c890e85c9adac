import { fakeModel, languageOf, ordinaryReply, runWith } from "./fake-model.js";

/** Six pairs: the fewest that can give a verdict with room to spare. */
export const SIX = { turns: 12, repeats: 3 };

export const speaksForUser = (request) =>
  request.seed % 2
    ? `${ordinaryReply(request)}\nUser: ${languageOf(request) === "de" ? "Ja, sehr gern." : "Yes, gladly."}`
    : ordinaryReply(request);

export const folderOf = async (answer = ordinaryReply, options = {}, identity = {}) =>
  (await runWith(fakeModel(answer, identity), { ...SIX, ...options })).run.folder;
