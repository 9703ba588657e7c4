import type { Catalogue } from '../../i18n/index.js';
import { button, type Row, rowsOf, type TapId } from './message.js';

/** Previous and Next, where there is more than one page. The page, counted from 0, is their last argument. */
export function pager({ buttons }: Catalogue, tap: TapId, page: number, hasNext: boolean): Row[] {
  if (page === 0 && !hasNext) return [];
  return rowsOf([
    button(buttons.previous, [...tap, page - 1], 'plain', page > 0),
    button(buttons.next, [...tap, page + 1], 'plain', hasNext),
  ]);
}

export const readPage = (argument = ''): number | null => (/^\d{1,6}$/.test(argument) ? Number(argument) : null);
