const FEWEST_COPIES = 4;
const SHORTEST_LOOP = 200;
const LOOKED_BACK = 4000;
const CHECKED_EVERY = 32;

/** Whether the text ends in one piece, of any length, written four times or more in a row. */
export function endsInLoop(text: string): boolean {
  if (text.length < SHORTEST_LOOP) return false;
  const fromEnd = (distance: number): number => text.charCodeAt(text.length - 1 - distance);
  // Knuth, Morris and Pratt's table, over the reversed text, gives the period of every ending in one pass.
  const borders = new Uint16Array(Math.min(text.length, LOOKED_BACK));
  for (let distance = 1, border = 0; distance < borders.length; distance++) {
    while (border > 0 && fromEnd(distance) !== fromEnd(border)) border = borders[border - 1] ?? 0;
    if (fromEnd(distance) === fromEnd(border)) border++;
    borders[distance] = border;
    const length = distance + 1;
    if (length >= SHORTEST_LOOP && length >= FEWEST_COPIES * (length - border)) return true;
  }
  return false;
}

/** Takes a reply piece by piece, and returns true once it has fallen into a loop. */
export function loopWatcher(): (piece: string) => boolean {
  let text = "";
  let checked = 0;
  return (piece) => {
    text += piece;
    if (text.length - checked < CHECKED_EVERY) return false;
    checked = text.length;
    return endsInLoop(text);
  };
}
