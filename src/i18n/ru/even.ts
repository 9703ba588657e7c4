export const even = {
  choice: 'На равных (подстраивается под вас)',
  atStep: (step: number): string => `На равных, ступень ${step}`,
  moved: (from: number, to: number): string =>
    to > from
      ? `Отлично сыграно: компьютер поднимается со ступени ${from} на ступень ${to}.`
      : `Компьютер опускается со ступени ${from} на ступень ${to}.`,
  title: 'С компьютером на равных',
  standing: (rule: string, step: number, of: number, near: string): string =>
    `${rule}: ступень ${step} из ${of} (около уровня «${near}»)`,
  easier: 'Слабее',
  harder: 'Сильнее',
};
