export const even = {
  choice: '맞수 (실력에 맞춤)',
  atStep: (step: number): string => `맞수, ${step}단계`,
  moved: (from: number, to: number): string =>
    to > from
      ? `잘 두셨습니다. 컴퓨터가 ${from}단계에서 ${to}단계로 올라갑니다.`
      : `컴퓨터가 ${from}단계에서 ${to}단계로 내려갑니다.`,
  title: '맞수 컴퓨터와의 대국',
  standing: (rule: string, step: number, of: number, near: string): string =>
    `${rule}: ${of}단계 중 ${step}단계 (${near} 수준)`,
  easier: '더 쉽게',
  harder: '더 어렵게',
};
