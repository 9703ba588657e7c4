import type { Page } from 'playwright-core';

export async function be(page: Page, name: string): Promise<void> {
  const people = page.getByRole('group', { name: 'Who you are' });
  await people.getByRole('button', { name }).click();
  await people.getByRole('button', { name, pressed: true }).waitFor();
}

export const box = (page: Page) => page.getByRole('combobox', { name: 'Message' });

export async function send(page: Page, line: string): Promise<void> {
  await box(page).fill(line);
  await page.getByRole('button', { name: 'Send', exact: true }).click();
}

/** Skips the time for which the page holds back the answer to a tap, as if it came from Discord. */
export const skipRoundTrip = (page: Page) => page.clock.fastForward(450);

export async function tap(page: Page, name: string): Promise<void> {
  await page.getByRole('log').getByRole('button', { name, exact: true }).last().click();
  await skipRoundTrip(page);
}
