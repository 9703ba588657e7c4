import type { Command } from '../src/discord/interactions/command.js';
import { LOBBY_TAPS, showCard } from '../src/discord/lobby/taps.js';

export const play: Command = {
  name: 'play',
  about: (words) => words.lobby.about,
  options: [],
  run: (call) => showCard(call),
  taps: LOBBY_TAPS,
};
