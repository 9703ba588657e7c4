// Chromium for the tests that use the page: `describeInBrowser('name', (open) => { test(…) })`.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
  smallPhone: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1280, height: 860 } },
};

/**
 * Opens a page for the running test, which fails if the page throws, logs an error or asks another origin.
 * `prepare` comes before the page loads. By default it gives the page a clock that runs, and that tests can move.
 */
export type Open = (url: string, screen?: keyof typeof SCREENS, prepare?: (page: Page) => unknown) => Promise<Page>;

/** Chromium heeds only the last such list, so this one repeats what matters of Playwright's. */
const DISABLED_FEATURES = [
  // The address bar's pop-ups are web pages, and cost each window more than the page under test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // These reach for the network.
  'AimEnabled',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // It drops input to a page that has just loaded.
  'PaintHolding',
];
const FLAGS = ['--disable-gpu', '--disable-quic', `--disable-features=${DISABLED_FEATURES}`];

/** The first has no window of its own to draw, and is the quickest. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const MISSING = 'no Chromium was found: put it on PATH, or set CHROMIUM_PATH';

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));
}

async function openPage(
  browser: Browser,
  ...[url, screen = 'desktop', prepare = (page) => page.clock.install()]: Parameters<Open>
): Promise<Page> {
  const page = await browser.newPage({ ...SCREENS[screen], reducedMotion: 'reduce' });
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('console', (message) => {
    // The page keeps knocking while the try-out restarts.
    const isHarmless = /^WebSocket connection/.test(message.text());
    if (message.type() === 'error' && !isHarmless) problems.push(message.text());
  });
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) problems.push(`Asked for ${request.url()}`);
  });
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await prepare(page);
  await page.goto(url);
  return page;
}

/** Without Chromium the tests are skipped, saying so, except under CI=true, where that is a failure. */
export function describeInBrowser(name: string, defineTests: (open: Open) => void): void {
  const executablePath = findChromium();
  if (!executablePath) {
    test(name, ({ skip }) => {
      if (process.env.CI === 'true') throw new Error(`Cannot test ${name}: ${MISSING}`);
      process.stderr.write(`Skipping ${name}: ${MISSING}\n`);
      skip(MISSING);
    });
    return;
  }
  describe(name, () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterAll(() => browser?.close());
    defineTests((...options) => openPage(browser, ...options));
  });
}
