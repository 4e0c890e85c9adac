import { CLI, median, node, row, shown } from "./measure.mjs";

export default async function startUp() {
  const bare = await median(21, () => node(["-e", ""]));
  for (const flag of ["--version", "--help"]) {
    const ours = await median(21, () => node([CLI, flag]));
    const ratio = ours.seconds / bare.seconds;
    row(
      `\`${flag}\` against bare \`node\``,
      `${shown(ours)} / ${shown(bare)} = ${ratio.toFixed(1)}x`,
      "at most 3x",
      ratio <= 3,
    );
  }
}
