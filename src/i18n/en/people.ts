export const ratings = {
  changes: (both: string): string => `Ratings: ${both}`,
  earlyDraw: 'A draw agreed before ten stones is not rated.',
  repeated: 'These two have met often in the last 30 days, so this game counts for less.',
  provisional: 'A rating marked ? is provisional: it rests on too few recent games.',
  startsAt: (who: string, rule: string, rating: number): string =>
    `${who} starts at **${rating}** in ${rule}. It seeds tournaments, and rated games move it.`,
  startsAsNew: (who: string, rule: string): string =>
    `${who} has no starting rating in ${rule}, and starts as any new player does.`,
  statsOf: (who: string): string => `Stats for ${who}`,
  noGames: 'No finished games here yet.',
  record: (wins: number, draws: number, losses: number): string => `${wins} won, ${draws} drawn, ${losses} lost`,
  againstPeople: (record: string): string => `Against people: ${record}`,
  againstComputer: (record: string): string => `Against the computer: ${record}`,
  headToHead: (who: string, record: string): string => `Head to head against ${who}: ${record}`,
  ratingIn: (rule: string, rating: string): string => `${rule} rating: **${rating}**`,
  ratedGames: (count: number): string => `${count} rated ${count === 1 ? 'game' : 'games'}`,
  charted: (rule: string): string => `The chart shows the ${rule} rating, game by game.`,
  chartAlt: (rule: string, from: number, to: number): string =>
    `A chart of the ${rule} rating, game by game, from ${from} to ${to}.`,
  leaderboard: (rule: string): string => `${rule} leaderboard`,
  mostWins: 'Most wins',
  byRating: 'Ratings',
  countedAll: 'Casual and rated games between people both count.',
  countedLatest: (count: number): string => `Casual and rated games both count, of the last ${count} between people.`,
  nobodyRated: 'Nobody has a rating in this rule set yet. Play for one with `/challenge rated:True`.',
};

export const rulings = {
  win: (winner: string): string => `${winner} wins by the organiser's decision.`,
  draw: "It is a draw by the organiser's decision.",
  annulled: 'A server manager annulled this game. It has no result.',
  mending: (id: string): string =>
    `Game ${id} is annulled. Later games are still being rated again, which finishes by itself.`,
  voided: (id: string): string => `Game ${id} is annulled. Ratings, records and standings no longer count it.`,
};

export const serverLanguage = {
  set: (language: string): string =>
    `New games, tournaments and other shared messages here are in ${language}. Private replies stay in each person's own language.`,
  automatic:
    "Shared messages here are in the server's language if it is a Community, and otherwise in that of whoever began the game or event.",
};

export const privacy = {
  policy: `## Privacy
**What I store.** Your Discord id, with your games (moves, times, and the ids of their server, channel and messages), ratings, tournament entries, puzzle results, lesson progress, time away and settings, the name of any tournament you create, and for a short time any record you import. I store no usernames or avatars, and I cannot read your chat. I also keep your step against the even computer, the analysis boards you open, your comments on any board, your links to the live board, and any champion role that I gave you. If you tap Ping me, I keep the channel, your last ping and how many you ignored. I keep the moves that you try and the plans that you save in a running game, and show them to nobody else.
**Why.** Only to run games, ratings, tournaments and puzzles. Nothing is sold or passed on.
**Who sees it.** A running game is seen in its channel. A finished game, a rating or a tally of results is seen in its server or DM. Whoever hosts this bot can read its database.
**For how long.** Until you delete it. A server's data is deleted 30 days after I am removed from it. An analysis board goes 30 days after its last change unless it is kept, and a link after a day. Deleted data lives on in the host's backups, usually for a week. If you were removed from a tournament, a one-way hash of your id stays with it until it ends, so that you cannot rejoin by deleting your data.
**Your choices.** \`/privacy export\` gives you a copy. \`/privacy delete\` deletes it, and leaves your opponents their games with you as Anonymous. A server manager can annul a wrong result with \`/setup void\`.`,
  exported: 'This is all that I store about you.',
  question: `**Delete all your data, in every server and DM?** This cannot be undone.
- Your running games are resigned, your challenges are closed, and you are withdrawn from tournaments.
- Your ratings, settings, puzzle results, lesson progress, imported records and games against the computer are deleted.
- Your analysis boards, kept ones included, your comments and your live board links are deleted too. A game's shared analysis board stays for your opponent.
- Your opponents keep their games, with you as Anonymous.
- Messages already posted in Discord stay as they are.
To keep a copy, use \`/privacy export\` first.`,
  confirm: 'Delete my data',
  keep: 'Keep it',
  deleting: 'Your data is being deleted. That finishes by itself, and needs nothing more from you.',
  deleted: 'Your data has been deleted. If you play again, you start afresh.',
  kept: 'Nothing was deleted.',
};
