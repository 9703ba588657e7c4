import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { ANALYSIS_LIMITS, type Analysis, type Comment } from '../../../app/study/analyses.js';
import type { Catalogue } from '../../../i18n/index.js';
import { MENU_LENGTH } from '../../posting/menu.js';
import { type TapId, writeTapId } from '../../posting/message.js';

type Modal = APIModalInteractionResponseCallbackData;

/** Twice this fits a menu's 100, whatever the characters. */
const EXCERPT_LENGTH = 48;

function field(
  id: 'name' | 'comment' | 'file',
  label: string,
  value?: string,
  description?: string,
): APILabelComponent {
  const [style, max_length] =
    id === 'name' ? [TextInputStyle.Short, ANALYSIS_LIMITS.name] : [TextInputStyle.Paragraph, ANALYSIS_LIMITS.comment];
  const component = {
    type: ComponentType.TextInput,
    custom_id: id,
    style,
    max_length,
    value,
    required: false,
  } as const;
  return { type: ComponentType.Label, label, description, component };
}

export function keepForm({ study: { analysis: own } }: Catalogue, id: TapId, board: Analysis, userId: string): Modal {
  const isOwn = board.ownerId === userId;
  const hint = isOwn ? (board.name ? own.renameHint : own.keepHint) : own.copyHint;
  const components = [field('name', own.keepLabel, board.name ?? undefined, hint)];
  return { custom_id: writeTapId(id), title: own.keep, components };
}

export interface CommentFields {
  readonly own?: string;
  /** Where the person may rewrite it. */
  readonly fromFile?: string;
  /** Those that the person may delete. */
  readonly others: readonly Comment[];
}

export function commentForm(words: Catalogue, id: TapId, { own, fromFile, others }: CommentFields): Modal {
  const say = words.study.analysis;
  const components = [field('comment', say.commentLabel, own, say.commentHint)];
  if (fromFile) components.push(field('file', say.fileComment, fromFile));
  const options = others.slice(-MENU_LENGTH).map(({ text, writtenAt }) => ({
    label: [...text.replace(/\s+/g, ' ')].slice(0, EXCERPT_LENGTH).join(''),
    value: String(writtenAt),
  }));
  if (options.length > 0) {
    const menu = { custom_id: 'others', options, min_values: 0, max_values: options.length, required: false };
    const component = { type: ComponentType.StringSelect, ...menu } as const;
    components.push({ type: ComponentType.Label, label: say.othersComments, component });
  }
  return { custom_id: writeTapId(id), title: say.comment, components };
}
