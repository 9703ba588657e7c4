/** A call of this program as its host would type it. A downloaded folder has no `gomoku` on the path. */
export const commandLine = (args: string): string =>
  `${process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'gomoku'} ${args}`;
