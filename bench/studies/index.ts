/** Each is a folder whose `index.ts` exports `openStudy`. Their results stand in this order. */
export const STUDIES = [
  () => import("./probes/index.js"),
  () => import("./profile/index.js"),
  () => import("./identity/index.js"),
  () => import("./self-state/index.js"),
  () => import("./silence/index.js"),
  () => import("./calendar/index.js"),
  () => import("./topics/index.js"),
  () => import("./stances/index.js"),
] as const;
