import type { Color } from '../rules/index.js';
import type { Theme } from './view.js';

/** A theme's colours. */
export interface Style {
  /** X and O in squares, in place of stones on lines. */
  readonly paper: boolean;
  /** One colour, or the tones of a grain from light to dark. */
  readonly ground: readonly string[];
  readonly rim: string;
  readonly line: string;
  readonly label: string;
  /** A stone from its highlight to its edge. On paper the first is the ink. */
  readonly stone: Readonly<Record<Color, readonly [string, string, string]>>;
  readonly number: Readonly<Record<Color, string>>;
  readonly shadow: string;
  readonly shade: string;
  readonly guide: string;
  readonly last: string;
  readonly win: string;
  readonly barred: string;
  readonly highlight: string;
}

export const STYLES: Readonly<Record<Theme, Style>> = {
  wood: {
    paper: false,
    ground: ['#ebc482', '#e9c17d', '#e7be79', '#e5bb75', '#e3b871', '#e0b46c'],
    rim: '#b9853f',
    line: '#7a5626',
    label: '#553812',
    stone: { black: ['#6c6c6c', '#262626', '#0c0c0c'], white: ['#ffffff', '#f1f1f1', '#c4c4c4'] },
    number: { black: '#ffffff', white: '#141414' },
    shadow: '#3a2000b0',
    shade: '#3a200066',
    guide: '#ffffff70',
    last: '#e5322d',
    win: '#e5322d',
    barred: '#d01f1a',
    highlight: '#0b6bf2',
  },
  dark: {
    paper: false,
    ground: ['#39414f'],
    rim: '#262c36',
    line: '#737e91',
    label: '#ccd4e0',
    stone: { black: ['#5e5e5e', '#1a1a1a', '#040404'], white: ['#ffffff', '#ededed', '#b8b8b8'] },
    number: { black: '#ffffff', white: '#141414' },
    shadow: '#000000b0',
    shade: '#0a0d1299',
    guide: '#8fc1ff45',
    last: '#ff5149',
    win: '#ffb81f',
    barred: '#ff6b63',
    highlight: '#35b1ff',
  },
  caro: {
    paper: true,
    ground: ['#fdfcf6'],
    rim: '#dcd9ca',
    line: '#b1c8e2',
    label: '#4a5f7d',
    stone: { black: ['#16295e', '#16295e', '#16295e'], white: ['#d92b2b', '#d92b2b', '#d92b2b'] },
    number: { black: '#16295e', white: '#b31616' },
    shadow: '#00000000',
    shade: '#4a5f7d55',
    guide: '#3d8bfd30',
    last: '#ffe566',
    win: '#8fe8a0',
    barred: '#e06c00',
    highlight: '#0b6bf2',
  },
};
