const RULES = new Intl.PluralRules('ru');

/** A number with its noun, given in the forms that follow 1, 2 and 5. */
export function counted(count: number, one: string, few: string, many: string): string {
  const form = RULES.select(count);
  if (form === 'one') return `${count} ${one}`;
  return `${count} ${form === 'many' ? many : few}`;
}

// These read the same in the nominative and the accusative.
export const moves = (count: number): string => counted(count, 'ход', 'хода', 'ходов');
export const days = (count: number): string => counted(count, 'день', 'дня', 'дней');
export const stones = (count: number): string => counted(count, 'камень', 'камня', 'камней');
export const times = (count: number): string => counted(count, 'раз', 'раза', 'раз');
