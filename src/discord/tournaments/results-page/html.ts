/** Markup that `html` has made, and so is not escaped again. */
export class Html {
  constructor(readonly markup: string) {}
}

type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  return content || content === 0 ? String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`) : '';
}

/** A template whose values are text, whatever they hold. Its own line breaks and indents are left out. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, index) => part.replace(/\n\s*/g, '') + markupOf(values[index])).join(''));
}
