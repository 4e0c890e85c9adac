const WIDE = /[\u0100-\uFFFF]/;

/**
 * The same text, stored with one byte a letter where it fits. A piece of a message with an emoji is stored with two,
 * and V8 would compile every pattern a second time for it.
 */
export function narrowed(text: string): string {
  return WIDE.test(text) ? text : Buffer.from(text, "latin1").toString("latin1");
}
