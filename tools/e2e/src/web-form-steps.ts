import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { follow, press, sees } from './web-site';

type Within = Page | Locator;

export function group(within: Within, name: string | RegExp): Locator {
  return within.getByRole('group', { name, exact: true }).first();
}

export function input(within: Within, label: string): Locator {
  return within.getByLabel(label, { exact: true }).locator('xpath=self::input | self::select | self::textarea').first();
}

/** By label. A menu is set to the option of that text. */
export async function enter(within: Within, values: Readonly<Record<string, string>>): Promise<void> {
  for (const [label, value] of Object.entries(values)) {
    const field = input(within, label);
    if (await field.evaluate(({ tagName }: { tagName: string }) => tagName === 'SELECT'))
      await field.selectOption({ label: value });
    else await field.fill(value);
  }
}

/** Types into a picker, and takes the first option that has that text. */
export async function pick(within: Within, label: string, typed: string, option: string = typed): Promise<void> {
  await within.getByRole('combobox', { name: label, exact: true }).first().fill(typed);
  await within.getByRole('listbox').getByRole('option', { name: option }).first().click();
}

export async function unfold(within: Within, name: string): Promise<Locator> {
  const part = group(within, name);
  await part.locator('summary').first().click();
  return part;
}

export async function openDesk(page: Page, desk: string): Promise<void> {
  const [desks, folded] = [page.locator('.desks'), page.locator('.desk-switch')];
  await desks.waitFor();
  if (await folded.isVisible()) await folded.click();
  await desks.getByRole('link', { name: desk, exact: true }).click();
  await page.locator('.desks [aria-current]', { hasText: desk }).waitFor({ state: 'attached' });
}

export async function create(page: Page, desk: string, values: Readonly<Record<string, string>> = {}): Promise<void> {
  await openDesk(page, desk);
  await follow(page, 'Crear');
  await enter(page, values);
}

export async function save(page: Page): Promise<void> {
  await press(page, 'Guardar');
  await sees(page, 'Guardado.');
}

/** Only when FRAGUA_SCREENSHOTS names a folder. */
export async function photograph(page: Page, name: string): Promise<void> {
  const folder = process.env['FRAGUA_SCREENSHOTS'];
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
}
