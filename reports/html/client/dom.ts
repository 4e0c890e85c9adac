/** Children that are strings become text nodes, so nothing that a model wrote is ever parsed. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string | false | undefined)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Appends a batch at a time, since a browser stalls on some hundred thousand nodes. */
export function inBatches<Item>(
  container: HTMLElement,
  items: readonly Item[],
  size: number,
  nodeOf: (item: Item) => HTMLElement,
): void {
  container.append(...items.slice(0, size).map(nodeOf));
  if (items.length <= size) return;
  const more = element("button", { class: "more" }, `Show more (${items.length - size} left)`);
  more.addEventListener("click", () => {
    more.remove();
    inBatches(container, items.slice(size), size, nodeOf);
  });
  container.append(more);
}
