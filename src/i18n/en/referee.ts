/** What the rules have to say, in chat and in the terminal alike. Plain text. */
export const referee = {
  gameOver: 'That game is over.',
  taken: (point: string): string => `${point} is already taken. Pick an empty point.`,
  offBoard: (lastColumn: string, size: number, example: string): string =>
    `That point is off the board. Columns run from A to ${lastColumn} and rows from 1 to ${size}, as in ${example}.`,
  noPoint: {
    empty: (example: string): string =>
      `No point was given. Type a column letter and a row number, such as ${example}.`,
    'no-row': (example: string): string => `That is a column with no row. Add the row number, as in ${example}.`,
    'no-column': (example: string): string =>
      `That is a number with no column. Put the column letter first, as in ${example}, or give the row and the column apart, as in 3 4.`,
    'other-letter': (example: string): string =>
      `That letter could mean more than one column. Switch to Latin letters, as in ${example}.`,
    'two-readings': (example: string): string =>
      `The point's name and its row and column disagree. Give only one of them, such as ${example}.`,
    unreadable: (example: string): string =>
      `I could not read that as a point. Type a column letter and a row number, such as ${example}.`,
  },
  onePoint: (example: string): string => `Give one point at a time, such as ${example}.`,
  mostPoints: (most: number): string => `That is too many points. This step takes at most ${most}.`,
  barred: {
    overline: (point: string, lines: readonly string[]): string =>
      `${point} is forbidden: it makes an overline, six or more in a row (${lines.join('; ')}). Play another point.`,
    'double-four': (point: string, lines: readonly string[]): string =>
      `${point} is forbidden: it makes a double-four (${lines.join(' and ')}). Play another point.`,
    'double-three': (point: string, lines: readonly string[]): string =>
      `${point} is forbidden: it makes a double-three (${lines.join(' and ')}). Play another point.`,
  },
  noPass: {
    rule: 'You cannot pass under this rule set. Only Renju and Omok allow it.',
    early: 'You cannot pass until the opening is over and three stones are down.',
  },
  mustChoose: (words: string): string => `This step of the opening is a choice. Answer with one of: ${words}.`,
  mustCount: (most: number): string => `This step of the opening asks for a number from 1 to ${most}.`,
  mustPlace: (example: string): string => `This step asks for a point, such as ${example}.`,
  wrongArea: (point: string, where: string): string => `The opening does not allow ${point}. This stone goes ${where}.`,
  alreadyOffered: (point: string): string => `${point} has already been offered.`,
  sameOffer: (point: string, twin: string): string =>
    `${point} gives the same position as ${twin}, rotated or mirrored. Offer a different move.`,
  notOffered: (point: string, offered: string): string => `${point} was not offered. Keep one of ${offered}.`,
  noSuchRule: (opening: string, rules: string, rule: string, openings: string): string =>
    `The ${opening} opening exists only in ${rules}. ${rule} has these openings: ${openings}.`,
  noSuchSize: (rule: string, opening: string, sizes: string): string =>
    `${rule} with the ${opening} opening is played only on these sizes: ${sizes}.`,

  where: {
    anywhere: 'anywhere',
    centre: (point: string): string => `on the centre, ${point}`,
    inside: (side: number): string => `within the central ${side}×${side}`,
    outside: (side: number): string => `outside the central ${side}×${side}`,
  },
  /** Each says who must do what. */
  stage: {
    play: (who: string, color: string): string => `${who} to move (${color})`,
    place: (who: string, color: 'black' | 'white', where: string): string =>
      `${who} to place a ${color} stone ${where}`,
    placeMore: (stones: number): string => ` (${stones} stones to place)`,
    choose: (who: string, choices: readonly string[]): string => `${who} to choose: ${choices.join(' / ')}`,
    count: (who: string, most: number): string =>
      `${who} to name how many fifth moves Black must offer, from 1 to ${most}`,
    offer: (who: string, next: number, total: number): string => `${who} to offer fifth move ${next} of ${total}`,
    keep: (who: string, offered: string): string => `${who} to keep one of Black's fifth moves: ${offered}`,
  },
  spoiled: {
    'too-long': (length: number, from: string, to: string): string =>
      `The ${length} in a row from ${from} to ${to} do not win: this rule set needs exactly five.`,
    blocked: (_length: number, from: string, to: string): string =>
      `The five from ${from} to ${to} does not win: it is blocked at both ends.`,
  },
  renjuOpening: (name: string, code: string): string => `${name} opening (${code})`,
  renjuOpenings: {
    kansei: 'Kansei',
    keigetsu: 'Keigetsu',
    sosei: 'Sosei',
    kagetsu: 'Kagetsu',
    zangetsu: 'Zangetsu',
    ugetsu: 'Ugetsu',
    kinsei: 'Kinsei',
    shogetsu: 'Shogetsu',
    kyugetsu: 'Kyugetsu',
    shingetsu: 'Shingetsu',
    zuisei: 'Zuisei',
    sangetsu: 'Sangetsu',
    yusei: 'Yusei',
    chosei: 'Chosei',
    kyogetsu: 'Kyogetsu',
    kosei: 'Kosei',
    suigetsu: 'Suigetsu',
    ryusei: 'Ryusei',
    ungetsu: 'Ungetsu',
    hogetsu: 'Hogetsu',
    rangetsu: 'Rangetsu',
    gingetsu: 'Gingetsu',
    myojo: 'Myojo',
    shagetsu: 'Shagetsu',
    meigetsu: 'Meigetsu',
    suisei: 'Suisei',
  },
};
