import { type BigIntStats, fstatSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { BenchError } from "./errors.js";

const MOST_LINKS = 40;
const DESCRIPTOR = new RegExp(String.raw`^/(?:dev|proc/${process.pid})/fd/(\d+)$`);

/** Where writing to a path leads. */
export interface Destination {
  /** With every link followed, also one whose target is still to be made. */
  path: string;
  /** Of this process, for a name such as /dev/stdout. A socket cannot be opened again, and a file would lose its start. */
  descriptor?: number;
  /** Of what is there now. */
  stats?: BigIntStats;
}

/** A path that cannot be looked at holds nothing to lose, and writing to it reports the fault. */
function orNothing<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export const statsOf = (file: string | number): BigIntStats | undefined =>
  orNothing(() => (typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true })));

/** Never normalises first, since `link/..` is the folder above the link's target. */
function followed(path: string, links: number): string | undefined {
  const above = dirname(path);
  const folder = orNothing(() => realpathSync.native(above)) ?? (above === path ? above : followed(above, links));
  const place = folder && join(folder, basename(path));
  if (!place || DESCRIPTOR.test(place) || !orNothing(() => lstatSync(place).isSymbolicLink())) return place;
  const target = readlinkSync(place);
  return links < MOST_LINKS ? followed(isAbsolute(target) ? target : folder + sep + target, links + 1) : undefined;
}

export function destinationOf(file: string): Destination {
  const path = followed(file, 0);
  if (!path) throw new BenchError("the links of this path run in a circle", "Choose another path.", { file });
  const number = DESCRIPTOR.exec(path)?.[1];
  const descriptor = number === undefined ? undefined : Number(number);
  return { path, descriptor, stats: statsOf(descriptor ?? path) };
}

/** It is written into, and never replaced. */
export const isStream = ({ descriptor, stats }: Destination): boolean =>
  descriptor !== undefined || Boolean(stats?.isFIFO() || stats?.isCharacterDevice());

/** Whether writing there would replace something. */
export function isTaken(file: string): boolean {
  const destination = destinationOf(file);
  return destination.stats !== undefined && !isStream(destination);
}

/** Equal for one file under any name. Some file systems have no inode numbers. */
export const identityOf = (stats: BigIntStats | undefined): string | undefined =>
  stats?.ino ? `${stats.dev}:${stats.ino}` : undefined;

/** The same for a path that may not exist yet. Many file systems would ignore its letter case. */
export function placeKey(path: string): string {
  const above = dirname(path);
  const named = (): string => `${placeKey(above)}/${basename(path).normalize().toLowerCase()}`;
  return identityOf(statsOf(path)) ?? (above === path ? path : named());
}
