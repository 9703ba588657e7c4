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
  /** Each side's ink on paper, and its ghost anywhere. */
  readonly plain: Readonly<Record<Color, string>>;
  readonly number: Readonly<Record<Color, string>>;
  readonly shade: string;
  readonly guide: string;
  readonly last: string;
  readonly win: string;
  readonly barred: string;
  readonly highlight: string;
  /** A label that stands on `highlight`. */
  readonly litLabel: string;
}

export const STYLES: Readonly<Record<Theme, Style>> = {
  wood: {
    paper: false,
    ground: ['#ebc482', '#e8c07c', '#e5bc76', '#e2b770'],
    rim: '#b9853f',
    line: '#7a5626',
    label: '#553812',
    plain: { black: '#111111', white: '#ffffff' },
    number: { black: '#ffffff', white: '#141414' },
    shade: '#3a200055',
    guide: '#ffffff58',
    last: '#e5322d',
    win: '#e5322d',
    barred: '#d01f1a',
    highlight: '#0b6bf2',
    litLabel: '#ffffff',
  },
  dark: {
    paper: false,
    ground: ['#465061'],
    rim: '#2b323d',
    line: '#8691a5',
    label: '#dde3ec',
    plain: { black: '#000000', white: '#ffffff' },
    number: { black: '#ffffff', white: '#141414' },
    shade: '#0a0d1273',
    guide: '#8fc1ff45',
    last: '#ff5149',
    win: '#ffb81f',
    barred: '#ff8078',
    highlight: '#4dbbff',
    litLabel: '#111111',
  },
  caro: {
    paper: true,
    ground: ['#fdfcf6'],
    rim: '#dcd9ca',
    line: '#b1c8e2',
    label: '#4a5f7d',
    plain: { black: '#16295e', white: '#d92b2b' },
    number: { black: '#16295e', white: '#b31616' },
    shade: '#4a5f7d55',
    guide: '#3d8bfd30',
    last: '#ffe566',
    win: '#8fe8a0',
    barred: '#e06c00',
    highlight: '#0b6bf2',
    litLabel: '#ffffff',
  },
};
