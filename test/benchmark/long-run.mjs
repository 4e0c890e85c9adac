import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./measure.mjs";

const ROLE_PLAY = new URL("role-play/index.mjs", import.meta.url);

/** The flags for a bot that answers at once with 300 words. Bots with another `skipped` share no reply's place. */
export function longWindedBot(skipped = 0) {
  const file = join(scratch, `long-winded-${skipped}.mjs`);
  writeFileSync(
    file,
    `import { storyteller } from "${ROLE_PLAY}";
    const tellers = { en: storyteller("en"), de: storyteller("de") };
    for (let count = 0; count < ${skipped}; count++) for (const teller of Object.values(tellers)) teller.reply(300);
    export default ({ language }) => tellers[language].reply(300);`,
  );
  return ["--bot", file];
}
