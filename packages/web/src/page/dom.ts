/** A new element. Strings become text nodes, so they stay text whoever wrote them. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  children: Iterable<Node | string> = [],
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className !== "") made.className = className;
  // One at a time, since there may be more than a call can take.
  for (const child of children) made.append(child);
  return made;
}

/** An element of the page's own markup. */
export function part<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${id}`);
}

/** What `htmlDocument` was given as `data`. One build wrote both, so it needs no check. */
export function pageData<Data>(): Data {
  return JSON.parse(part("data", HTMLScriptElement).text);
}
