export const even = {
  choice: 'Even (adapts to you)',
  atStep: (step: number): string => `Even, step ${step}`,
  moved: (from: number, to: number): string =>
    to > from
      ? `Well played: the computer goes up from step ${from} to step ${to}.`
      : `The computer eases off, from step ${from} to step ${to}.`,
  title: 'Against the even computer',
  standing: (rule: string, step: number, of: number, near: string): string =>
    `${rule}: step ${step} of ${of} (near ${near})`,
  easier: 'Easier',
  harder: 'Harder',
};
