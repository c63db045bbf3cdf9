import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';

const TAPS_APART_MS = 150;
/** After this, a tap in the same place is a new one. */
const DOUBLE_TAP_OVER_MS = 600;

/** The second tap is stamped as a quick one, however long the machine took to send it. */
async function doubleTap(target: Locator, between: () => Promise<unknown>): Promise<void> {
  await target.and(target.page().locator(':not(:disabled, [aria-disabled="true"])')).hover();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const screen = await target.page().context().newCDPSession(target.page());
  const tap = (at: number): Promise<unknown> => {
    const [timestamp, touchPoints] = [at / 1000, [{ x: x + width / 2, y: y + height / 2 }]];
    return Promise.all([
      screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp }),
      screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }),
    ]);
  };
  const first = Date.now();
  await tap(first);
  await between();
  await tap(first + TAPS_APART_MS);
  await sleep(Math.max(0, first + DOUBLE_TAP_OVER_MS - Date.now()));
}

/** The slowest double click, or on a touch screen double tap: its second half lands on whatever the first has put there. */
export async function twice(target: Locator, between: () => Promise<unknown> = () => sleep(240)): Promise<void> {
  const page = target.page();
  if (await page.evaluate('navigator.maxTouchPoints > 0')) return doubleTap(target, between);
  await target.click();
  await between();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** While this is done, the server carries out each POST to that route, and its reply never arrives. */
export async function losingReplies(page: Page, route: string, act: () => Promise<unknown>): Promise<void> {
  await page.route(`**/${route}`, async (sent) => {
    if (sent.request().method() !== 'POST') return sent.continue();
    await sent.fetch();
    await sent.abort();
  });
  await act();
  await page.unroute(`**/${route}`);
}
