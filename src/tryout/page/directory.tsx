// Who is here, which chats there are, and the controls that switch between them.
import type { VNode } from 'preact';
import type { ChatView, PersonView } from '../page-server/protocol.js';
import { goTo } from './actions.js';
import { ask } from './connection.js';
import icon from './icon.svg';
import { openMenuOf } from './person-menu.js';
import { state, update } from './state.js';

const AVATAR_COLORS = ['#c2457e', '#2a7fc1', '#2d8655', '#b5621b', '#7b5cd6', '#1f8484', '#c04444'];
const LOCALES = {
  'en-US': 'English',
  'zh-CN': '简体中文',
  'zh-TW': '繁體中文',
  ja: '日本語',
  ko: '한국어',
  vi: 'Tiếng Việt',
  ru: 'Русский',
};

export function Avatar({ person }: { person: PersonView }): VNode {
  if (person.bot) return <img class="avatar" src={icon} alt="" />;
  const background = AVATAR_COLORS[state.directory.people.indexOf(person) % AVATAR_COLORS.length];
  return (
    <span class="avatar" aria-hidden="true" style={{ background }}>
      {person.name[0]}
    </span>
  );
}

const ChatName = ({ chat }: { chat: ChatView }): VNode => (
  <>
    <span class="sigil" aria-hidden="true">
      {{ channel: '#', thread: '↳', dm: '@' }[chat.kind]}
    </span>
    <span>{chat.name}</span>
  </>
);

const unreadIf = (isUnread: unknown): string => (isUnread ? 'unread' : '');

const chatButton = (chat: ChatView): VNode => (
  <button
    key={chat.id}
    type="button"
    class={`${chat.kind} ${unreadIf(state.unreadChats.includes(chat.id))}`}
    aria-current={chat.id === state.directory.chat}
    onClick={() => goTo(chat.id)}
  >
    <ChatName chat={chat} />
  </button>
);

const personButton = (person: PersonView): VNode => (
  <button
    key={person.id}
    type="button"
    class={`person ${unreadIf(state.pings[person.id])}`}
    aria-pressed={person.id === state.directory.me}
    title={[person.manager && 'Manages the server', state.pings[person.id] && 'Was pinged'].filter(Boolean).join('. ')}
    onClick={() => ask({ type: 'view', me: person.id })}
  >
    <Avatar person={person} />
    {person.name}
  </button>
);

const memberButton = (person: PersonView): VNode => (
  <button
    key={person.id}
    type="button"
    class="member"
    aria-label={`${person.name}'s menu`}
    onClick={() => openMenuOf(person)}
  >
    <Avatar person={person} />
    <span>{person.name}</span>
  </button>
);

async function chooseLocale(locale: string): Promise<void> {
  await ask({ type: 'language', locale });
  update({ isMenuOpen: false });
}

export function Sidebar(): VNode {
  const { chats, people, locale } = state.directory;
  return (
    <>
      <nav id="sidebar" class={state.isMenuOpen ? 'open' : ''} aria-label="Chats">
        <h2>
          <img src={icon} alt="" />
          Try-out club
        </h2>
        <div id="chats">
          <h3>Channels</h3>
          {chats.filter(({ kind }) => kind !== 'dm').map(chatButton)}
          <h3>Direct messages</h3>
          {chats.filter(({ kind }) => kind === 'dm').map(chatButton)}
          <h3>Members</h3>
          {people.filter(({ bot }) => !bot).map(memberButton)}
        </div>
        <footer>
          <label for="language">The bot's language</label>
          <select id="language" value={locale} onChange={(event) => chooseLocale(event.currentTarget.value)}>
            {Object.entries(LOCALES).map(([code, name]) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </select>
          <p>A stand-in for Discord. Nothing leaves this computer.</p>
        </footer>
      </nav>
      <div id="scrim" aria-hidden="true" onClick={() => update({ isMenuOpen: false })} />
    </>
  );
}

async function addPerson(): Promise<void> {
  update({ notice: (await ask({ type: 'addPerson' })).error });
  document.querySelector('#people > :last-child')?.scrollIntoView();
}

export function Header(): VNode {
  const { chats, people } = state.directory;
  const chat = chats.find(({ id }) => id === state.directory.chat);
  return (
    <header>
      <button
        id="menu"
        type="button"
        class={unreadIf(chats.some(({ id }) => state.unreadChats.includes(id)))}
        aria-label="Chats and language"
        aria-controls="sidebar"
        aria-expanded={Boolean(state.isMenuOpen)}
        onClick={() => update({ isMenuOpen: true })}
      />
      <h1 id="title">{chat && <ChatName chat={chat} />}</h1>
      <fieldset id="switcher" aria-label="Who you are">
        <span class="caption">You are</span>
        <div id="people">{people.filter(({ bot }) => !bot).map(personButton)}</div>
        <button id="add-person" type="button" aria-label="Add a person" title="Add a person" onClick={addPerson}>
          +
        </button>
      </fieldset>
    </header>
  );
}
