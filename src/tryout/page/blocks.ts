// What a message holds besides its text: files, embeds and components.
import type { BlockView, EmbedView, FileView } from '../page-server/protocol.js';
import { controlOf } from './controls.js';
import { type Child, h } from './dom.js';
import { markdown } from './markdown.js';

function card(color: number | undefined, ...children: Child[]): HTMLElement {
  const element = h('div', { className: 'embed' }, ...children);
  if (color !== undefined) element.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return element;
}

export function fileOf({ name, url, size, description, isImage, width, height }: FileView): HTMLElement {
  if (!url) return h('p', { className: 'subtext' }, `${name} is no longer kept.`);
  if (isImage) {
    const image = h('img', { src: url, alt: description ?? name, decoding: 'sync', ...(width && { width, height }) });
    return h('a', { className: 'picture', href: url, target: '_blank' }, image);
  }
  const sizeText = size < 1024 ? `${size} bytes` : `${(size / 1024).toFixed(1)} KB`;
  return h(
    'a',
    { className: 'file', href: url, download: name },
    h('span', {}, name),
    h('small', {}, `${sizeText} · Download`),
  );
}

export function embedOf({ color, author, title, description, fields, images, footer }: EmbedView): HTMLElement {
  const cells = fields.map(({ name, value, inline }) =>
    h('div', { className: inline ? 'field inline' : 'field' }, markdown(name, 'name'), markdown(value)),
  );
  return card(
    color,
    author && h('div', { className: 'name' }, author),
    title && markdown(title, 'title'),
    description && markdown(description),
    cells.length > 0 && h('div', { className: 'fields' }, ...cells),
    ...images.map(fileOf),
    footer && h('div', { className: 'subtext' }, footer),
  );
}

export function blockOf(message: string, block: BlockView): HTMLElement {
  const inner = (it: BlockView): HTMLElement => blockOf(message, it);
  switch (block.kind) {
    case 'row':
      return h('div', { className: 'row' }, ...block.controls.map((view) => controlOf(message, view)));
    case 'text':
      return markdown(block.text);
    case 'gallery':
      return h('div', { className: 'gallery' }, ...block.files.map(fileOf));
    case 'separator':
      return h('hr', { className: `${block.line ? 'line' : ''} ${block.large ? 'large' : ''}` });
    case 'section':
      return h('div', { className: 'section' }, h('div', {}, ...block.blocks.map(inner)), inner(block.accessory));
    case 'container':
      return card(block.color, ...block.blocks.map(inner));
  }
}
