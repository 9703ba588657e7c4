import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Component, Picture } from '../discord/component-schema.js';
import { COMPONENT } from '../discord/component-types.js';
import type { Embed } from '../discord/message-schema.js';
import type { FileView, MessageView } from '../page-server/protocol.js';
import { goTo } from './actions.js';
import { ask } from './connection.js';
import { Control } from './controls.js';
import { Avatar } from './directory.js';
import { markdown } from './markdown.js';
import { openMenuOf } from './person-menu.js';
import { personOf, state } from './state.js';
import { Timestamp } from './times.js';

const edgeOf = (color?: number | null): { borderLeftColor?: string } =>
  typeof color === 'number' ? { borderLeftColor: `#${color.toString(16).padStart(6, '0')}` } : {};

function file({ name, url, size, description, isImage, width, height }: FileView): VNode {
  if (!url) return <p class="subtext">{name} is no longer kept.</p>;
  return isImage ? (
    <a class="picture" href={url} target="_blank" rel="noreferrer">
      <img src={url} alt={description ?? name} decoding="sync" width={width} height={height} />
    </a>
  ) : (
    <a class="file" href={url} download={name}>
      <span>{name}</span>
      <small>{size < 1024 ? `${size} bytes` : `${(size / 1024).toFixed(1)} KB`} · Download</small>
    </a>
  );
}

/** Only attached pictures are shown: the page loads nothing from outside. */
function picture({ filesByUrl }: MessageView, { media, description }: Picture): VNode | undefined {
  const attached = filesByUrl[media.url];
  return attached && file({ ...attached, description: description ?? attached.description });
}

function embed(message: MessageView, view: Embed): VNode {
  const { color, author, title, description, fields, thumbnail, image, footer } = view;
  const cells = (fields ?? []).map(({ name, value, inline }) => (
    <div class={inline ? 'field inline' : 'field'}>
      {markdown(name, 'name')}
      {markdown(value)}
    </div>
  ));
  return (
    <div class="embed" style={edgeOf(color)}>
      {author && <div class="name">{author.name}</div>}
      {title && markdown(title, 'title')}
      {description && markdown(description)}
      {cells.length > 0 && <div class="fields">{cells}</div>}
      {[thumbnail, image].map((media) => media && picture(message, { media }))}
      {footer && <div class="subtext">{footer.text}</div>}
    </div>
  );
}

function block(message: MessageView, view: Component): VNode {
  const inner = (it: Component): VNode => block(message, it);
  const gallery = (items: Picture[]): VNode => <div class="gallery">{items.map((it) => picture(message, it))}</div>;
  switch (view.type) {
    case COMPONENT.row:
      return (
        <div class="row">
          {view.components.map((control) => (
            <Control message={message.id} view={control} />
          ))}
        </div>
      );
    case COMPONENT.button:
    case COMPONENT.select:
      return inner({ type: COMPONENT.row, components: [view] });
    case COMPONENT.text:
      return markdown(view.content);
    case COMPONENT.gallery:
      return gallery(view.items);
    case COMPONENT.thumbnail:
      return gallery([view]);
    case COMPONENT.file:
      return gallery([{ media: view.file }]);
    case COMPONENT.separator:
      return <hr class={`${view.divider === false ? '' : 'line'} ${view.spacing === 2 ? 'large' : ''}`} />;
    case COMPONENT.section:
      return (
        <div class="section">
          <div>{view.components.map(inner)}</div>
          {inner(view.accessory)}
        </div>
      );
    case COMPONENT.container:
      return (
        <div class="embed" style={edgeOf(view.accent_color)}>
          {view.components.map(inner)}
        </div>
      );
  }
}

const commandLabel = (name: string): string =>
  state.directory.userCommands.find((it) => it.name === name)?.label ?? `/${name}`;

function cause({ command, replyTo }: MessageView): VNode | undefined {
  if (replyTo) {
    return (
      <button type="button" class="context" onClick={() => goTo(state.directory.chat, replyTo)}>
        In reply to an earlier message
      </button>
    );
  }
  return (
    command && (
      <div class="context">
        <Avatar person={personOf(command.by)} />
        {personOf(command.by).name} used <span class="mention">{commandLabel(command.name)}</span>
      </div>
    )
  );
}

function article(message: MessageView, error: string | undefined): VNode {
  const { id } = message;
  const author = personOf(message.author);
  return (
    <article id={`message-${id}`} class={message.private ? 'private' : message.pingsMe ? 'pinged' : ''} tabIndex={-1}>
      {cause(message)}
      <Avatar person={author} />
      <div class="body">
        <div class="byline">
          <button type="button" onClick={() => openMenuOf(author)}>
            <strong>{author.name}</strong>
          </button>
          {author.bot && <span class="tag">APP</span>}
          <Timestamp ms={message.createdAt} style="t" />
          {message.edited && <span>(edited)</span>}
        </div>
        {message.loading && <div class="thinking">{author.name} is thinking…</div>}
        {message.content && markdown(message.content)}
        {message.files.map(file)}
        {message.embeds.map((view) => embed(message, view))}
        {message.components.map((view) => block(message, view))}
        {message.private && (
          <div class="subtext">
            Only you can see this ·{' '}
            <button type="button" class="link" onClick={() => ask({ type: 'dismiss', message: id })}>
              Dismiss message
            </button>
          </div>
        )}
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
      </div>
    </article>
  );
}

/** Each key that is typed draws the page, and must not parse every message again. */
export function Message({ message }: { message: MessageView }): VNode {
  const tap = state.taps[message.id];
  return useMemo(() => article(message, tap?.error), [message, tap, state.directory]);
}
