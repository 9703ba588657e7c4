import { type APIButtonComponentWithURL, ButtonStyle, ComponentType } from 'discord.js';
import { inviteTo } from '../../app/live/links.js';
import { languageOf } from '../../i18n/index.js';
import { isRefusal } from '../../rules/index.js';
import { privately } from '../interactions/answer.js';
import type { Taps } from '../interactions/command.js';
import { button, relativeTime } from '../posting/message.js';

/** Answers `Open board` with a private link, and its `Open in Discord` with the Activity. */
export const LIVE_TAPS: Taps = {
  async live(call, [way, kind, id = '']) {
    const { link } = call.words.live;
    // Messages keep their buttons after the host has turned the live board off.
    if (!call.chat.liveBoard) return privately({ content: link.off });
    const { publicUrl, hasActivity } = call.chat.liveBoard;
    if (kind !== 'match' && kind !== 'analysis') return { refused: 'unknown-button' };
    const isLaunch = way === 'activity' && hasActivity;
    const invitation = await inviteTo(
      call.app,
      call,
      { kind, id },
      languageOf(call.locale),
      isLaunch ? 'launch' : 'link',
    );
    if (isRefusal(invitation)) return invitation;
    if (isLaunch) return { kind: 'activity', otherwise: { content: link.noActivity } };

    const inBrowser: APIButtonComponentWithURL = {
      type: ComponentType.Button,
      style: ButtonStyle.Link,
      label: link.open,
      url: `${publicUrl}/#${invitation.secret}`,
    };
    const inDiscord = hasActivity ? [button(link.launch, ['live', 'activity', kind, id])] : [];
    return privately({
      content: link[invitation.mayAct ? 'player' : 'spectator'](relativeTime(invitation.expiresAt)),
      rows: [{ type: ComponentType.ActionRow, components: [inBrowser, ...inDiscord] }],
    });
  },
};
