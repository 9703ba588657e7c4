export type Child = Node | string | false | undefined;

/** Makes an element. A string child becomes a text node, so nothing here can turn text into markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], 'innerHTML' | 'outerHTML' | 'style'>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(
  className: string,
  onclick: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  return h('button', { type: 'button', className, onclick }, ...children);
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export const elementOf = (messageId: string): HTMLElement | null => document.getElementById(`message-${messageId}`);
