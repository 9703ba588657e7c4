import type { Catalogue } from '../../../i18n/index.js';
import { type Button, button } from '../../posting/message.js';

/** Opens the card of `/play`. */
export const playButton = ({ lobby }: Catalogue): Button => button(lobby.buttons.play, ['lobby'], 'main');
