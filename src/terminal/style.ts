/** SGR codes. The board sets both its ink and its paper, so it reads alike on light and dark terminals. */
const INKS = {
  strong: '1',
  title: '1;33',
  key: '36',
  problem: '1;31',
  selected: '7',
  banner: '1;38;5;16;48;5;220',
  grid: '38;5;94;48;5;179',
  label: '38;5;223;48;5;94',
  litLabel: '1;38;5;231;48;5;26',
  black: '38;5;16',
  white: '38;5;231',
  barred: '1;38;5;160',
  offered: '1;38;5;20',
  last: '1;38;5;124',
  shaded: '38;5;240;48;5;101',
  winning: '38;5;22;48;5;34',
  cursor: '38;5;231;48;5;33',
};
export type Ink = keyof typeof INKS;

export interface Style {
  readonly hasColor: boolean;
  /** Later inks go over earlier ones. */
  paint(text: string, ...inks: Ink[]): string;
}

/** Marks everything with ASCII characters alone. */
export const PLAIN: Style = { hasColor: false, paint: (text) => text };

export const COLORED: Style = {
  hasColor: true,
  paint: (text, ...inks) => `\x1b[${inks.map((ink) => INKS[ink]).join(';')}m${text}\x1b[0m`,
};
