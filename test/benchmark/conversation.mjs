import { join } from "node:path";
import { run } from "../../dist/bench/index.js";
import { openModel } from "../../dist/bench/models/open-model.js";
import { scratch, timed } from "./measure.mjs";

export const CONTEXT_SIZE = 8192;

/** Times a whole `run` and keeps its requests. By default it is one 40-turn conversation with the model in both roles. */
export async function recordedRun(model, settings = {}) {
  const calls = [];
  const recording = async (...wanted) => {
    const opened = await openModel(...wanted);
    const chat = async (request) => {
      const { seconds, result } = await timed(() => opened.chat(request));
      calls.push({ ...request, seconds, written: result.replyTokens ?? 0 });
      return result;
    };
    return { ...opened, chat };
  };
  const options = {
    config: false,
    model,
    languages: ["en"],
    contextSize: CONTEXT_SIZE,
    sampling: { maxTokens: 40 },
    userSampling: { maxTokens: 20 },
    ...settings,
  };
  // Downloads, converts and validates, none of which a later run pays for.
  await run({ ...options, turns: 1, repeats: 1, out: join(scratch, `warm-${Date.now()}`) });
  const { seconds } = await timed(() =>
    run({ ...options, openModel: recording, out: join(scratch, `run-${Date.now()}`) }),
  );
  const timeOf = (asked) => calls.reduce((sum, call) => sum + (Boolean(call.choices) === asked ? call.seconds : 0), 0);
  return { seconds, calls, addedByQuestions: timeOf(true) / timeOf(false) };
}

/** The same request as the usual loop makes it: the clock in the system prompt, and one cache for both roles. */
export function asUsual({ messages: [system, ...history], sampling, written, ...request }) {
  const [clock] = history.at(-1).content.split("\n");
  const bare = history.map(({ role, content }) => ({
    role,
    content: role === "user" ? content.replace(/^.*\n\n/, "") : content,
  }));
  const messages = [{ role: "system", content: `${system.content}\n\nIt is now ${clock}.` }, ...bare];
  return { ...request, messages, lane: "shared", sampling: { ...sampling, maxTokens: Math.max(1, written) } };
}
