import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';

const TAPS_APART_MS = 150;
/** After this, a tap in the same place is a new one. */
const DOUBLE_TAP_OVER_MS = 600;

const NOTE_CLICK = `addEventListener('click', ({ clientX: x, clientY: y, timeStamp }) =>
  (globalThis.notedClick = { x, y, at: performance.timeOrigin + timeStamp }), true)`;

/** The second tap goes where the first landed, and is stamped as a quick one however long the machine took to send it. */
async function doubleTap(target: Locator, between: () => Promise<unknown>): Promise<void> {
  const page = target.page();
  await page.evaluate(NOTE_CLICK);
  await target.tap();
  await between();
  const { x, y, at } = await page.evaluate<{ x: number; y: number; at: number }>('notedClick');
  const screen = await page.context().newCDPSession(page);
  const timestamp = (at + TAPS_APART_MS) / 1000;
  await Promise.all([
    screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp }),
    screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }),
  ]);
  await sleep(Math.max(0, at + DOUBLE_TAP_OVER_MS - Date.now()));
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
