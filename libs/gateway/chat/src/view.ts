import type { Control } from '@fragua/contracts';

export const COLORS = { plain: '#5865f2', good: '#3ba55d', bad: '#ed4245', waiting: '#faa61a' } as const;

export const RARITY_COLORS = {
  common: '#95a5a6',
  uncommon: '#2ecc71',
  rare: '#3498db',
  epic: '#9b59b6',
  legendary: '#f39c12',
  mythic: '#e74c3c',
} as const;

/** Buttons in rows of five. */
export function inRows(buttons: readonly Control[]): Control[][] {
  return Array.from({ length: Math.ceil(buttons.length / 5) }, (_, row) => buttons.slice(row * 5, row * 5 + 5));
}

/** Joins the lines that are there. */
export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string' && part !== '').join('\n');
}
