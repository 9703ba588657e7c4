import {
  type APILabelComponent,
  ComponentType,
  type APIModalInteractionResponseCallbackData as Modal,
  TextInputStyle,
} from 'discord.js';
import { ANALYSIS_LIMITS, type Analysis, type Comment } from '../../../app/study/analyses.js';
import { playedMoves, type Study } from '../../../app/study/studies.js';
import type { Catalogue } from '../../../i18n/index.js';
import { MENU_LENGTH } from '../../posting/menu.js';
import { type TapId, writeTapId } from '../../posting/message.js';

/** Twice this fits a menu's 100, whatever the characters. */
const EXCERPT_LENGTH = 48;

const COMMENT = { style: TextInputStyle.Paragraph, max_length: ANALYSIS_LIMITS.comment, required: false };
const INPUTS = {
  move: { style: TextInputStyle.Short, max_length: 20 },
  name: { style: TextInputStyle.Short, max_length: ANALYSIS_LIMITS.name, required: false },
  comment: COMMENT,
  file: COMMENT,
};

function field(id: keyof typeof INPUTS, label: string, value?: string, description?: string): APILabelComponent {
  const component = { type: ComponentType.TextInput, custom_id: id, value, ...INPUTS[id] } as const;
  return { type: ComponentType.Label, label, description, component };
}

export function jumpForm({ study: { replay } }: Catalogue, study: Study): Modal {
  const components = [field('move', replay.jumpLabel(playedMoves(study)))];
  return { custom_id: writeTapId(['replay-to', study.key]), title: replay.jumpTitle, components };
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
