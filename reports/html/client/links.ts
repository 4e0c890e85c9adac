import { hashOf } from "./address.js";
import type { PageTarget } from "./data.js";
import { element } from "./dom.js";

export const linkTo = (open: PageTarget, ...children: (Node | string)[]): HTMLElement =>
  element("a", { href: hashOf({ open }), "data-target": JSON.stringify(open) }, ...children);
