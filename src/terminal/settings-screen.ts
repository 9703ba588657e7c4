import { describeVariant } from '../i18n/describe-rules.js';
import { isRefusal } from '../rules/index.js';
import type { ScreenSize } from './board.js';
import { drawPage, edited, type Host, isConfirm, type KeyHint, pageWidth, type Screen } from './screen.js';
import {
  describeSetting,
  isName,
  MOST_NAME_CHARACTERS,
  SETTINGS,
  type Setting,
  type Setup,
  settingOf,
  VALUES,
  withSetting,
} from './setup.js';
import { clip, cycle, pad, tail, widest, wrap } from './text.js';
import type { Frame, Key } from './tty.js';

export class SettingsScreen implements Screen {
  readonly #host: Host;
  /** What was asked for. Going past a value that forces other settings to yield does not lose them. */
  #wanted: Setup;
  #selected: Setting = SETTINGS[0];
  /** The name being typed. */
  #typed: string | null = null;
  #problem = '';

  constructor(host: Host) {
    this.#host = host;
    this.#wanted = host.visit.setup;
  }

  press(key: Key): void {
    const setting = this.#selected;
    const current = settingOf(this.#host.visit.setup, setting);
    this.#problem = '';
    if (this.#typed !== null) {
      if (key.name === 'enter') this.#set(this.#typed);
      else this.#typed = key.name === 'escape' ? null : edited(this.#typed, key);
    } else if (key.name === 'escape') this.#host.go('back');
    else if (key.name === 'up' || key.name === 'down' || key.name === 'tab') {
      this.#selected = cycle(SETTINGS, setting, key.name === 'up' ? -1 : 1);
      this.#wanted = this.#host.visit.setup;
    } else if (isName(setting)) {
      if (isConfirm(key)) this.#typed = String(current);
      else if (key.text) this.#typed = key.text;
    } else if (key.name === 'left' || key.name === 'right' || isConfirm(key)) {
      this.#set(String(cycle<string | number>(VALUES[setting], current, key.name === 'left' ? -1 : 1)));
    }
  }

  #set(value: string): void {
    const next = withSetting(this.#host.visit.words, this.#wanted, this.#selected, value);
    if (isRefusal(next)) this.#problem = next.refused;
    else {
      this.#host.visit.setup = next;
      this.#typed = null;
    }
  }

  #explain(): string[] {
    const { words, setup } = this.#host.visit;
    const { about, adjusted, nextGame } = words.terminal;
    const setting = this.#selected;
    const { variant } = setup;
    const texts = {
      ...about,
      rule: words.help.rules[variant.rule].text,
      opening: words.help.openings[variant.opening].text,
    };
    const hasYielded = SETTINGS.some(
      (other) => other !== setting && settingOf(setup, other) !== settingOf(this.#wanted, other),
    );
    return [
      hasYielded ? adjusted(describeVariant(words, variant)) : '',
      isName(setting) ? about.name(MOST_NAME_CHARACTERS) : texts[setting],
      this.#host.canResume ? nextGame : '',
    ];
  }

  #hints(): KeyHint[] {
    const { keys } = this.#host.visit.words.terminal;
    if (this.#typed !== null) {
      return [
        ['Enter', keys.confirm],
        ['Esc', keys.cancel],
      ];
    }
    return [
      ['↑ ↓', keys.select],
      isName(this.#selected) ? ['Enter', keys.edit] : ['← →', keys.change],
      ['Esc', keys.back],
    ];
  }

  draw(room: ScreenSize): Frame {
    const { style, visit } = this.#host;
    const { settings, menu } = visit.words.terminal;
    const width = pageWidth(room);
    const labelWidth = Math.min(widest(Object.values(settings)), Math.floor(width / 2) - 2);
    const labelOf = (setting: Setting): string =>
      `${setting === this.#selected ? '>' : ' '} ${pad(clip(settings[setting], labelWidth), labelWidth)}  `;
    const typing =
      this.#typed === null ? undefined : `${labelOf(this.#selected)} ${tail(this.#typed, width - labelWidth - 5)}`;
    const rows = SETTINGS.map((setting) => {
      const value = ` ${describeSetting(visit.words, visit.setup, setting)} `;
      if (setting !== this.#selected) return labelOf(setting) + value;
      return typing ?? labelOf(setting) + style.paint(value, 'selected');
    });
    const problem = wrap(this.#problem, width).map((line) => style.paint(line, 'problem'));
    return drawPage(room, style, {
      title: menu.settings,
      body: [...rows, '', ...problem, ...this.#explain().flatMap((text) => wrap(text, width))],
      focus: SETTINGS.indexOf(this.#selected),
      beforeCaret: typing,
      hints: this.#hints(),
    });
  }
}
