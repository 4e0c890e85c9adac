import { expect, onTestFinished, test, vi } from "vitest";
import { paceOf } from "../../bench/simulate/trial.js";
import { fakeModel } from "../support/fake-model.js";

const [PROMPT_TOKENS, READ_MS, WRITE_MS, LOAD_MS] = [400, 5, 40, 30_000];

/** Spends time on a made-up clock. With one slot, the roles push each other's prompt out. */
function serverWith(slots) {
  let now = 0;
  let cached = [];
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return fakeModel(async ({ messages: [{ content }], sampling: { maxTokens } }) => {
    // Lets requests that are sent together all start before the clock moves.
    await Promise.resolve();
    if (now === 0) now += LOAD_MS;
    now += (cached.includes(content) ? 0 : PROMPT_TOKENS * READ_MS) + maxTokens * WRITE_MS;
    cached = [content, ...cached.filter((other) => other !== content)].slice(0, slots);
    return { text: "Once", finish: "length", promptTokens: PROMPT_TOKENS, replyTokens: maxTokens };
  });
}

test.each([
  [2, ["character", "user"], true],
  [1, ["character", "user"], false],
  [1, ["character"], true],
])("with %d slots for %j, the pace is the server's own without its loading", async (slots, roles, keepsCache) => {
  const pace = await paceOf(serverWith(slots), { sampling: {} }, roles);
  expect(pace.keepsCache).toBe(keepsCache);
  expect(1000 * pace.reading).toBeCloseTo(READ_MS, 0);
  expect(1000 * pace.writing).toBeCloseTo(WRITE_MS, 0);
});
