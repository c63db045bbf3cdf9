import { editDistance, foldName } from '@fragua/kernel';

/** Longer than any field, value or key. */
const MAX_TYPED = 80;

function squeezed(name: string): string {
  return (/^\w*$/.test(name) ? name.toLowerCase() : foldName(name)).replace(/[ _-]/g, '');
}

/** The option that differs from what was typed only in case, accents or separators. */
export function sameName(typed: string, options: readonly string[]): string | undefined {
  if (options.includes(typed)) return typed;
  const wanted = squeezed(typed);
  return options.find((option) => squeezed(option) === wanted);
}

/** The option that is the fewest slips of the finger away, if any is close. */
export function nearestName(typed: string, options: Iterable<string>): string | undefined {
  if (typed.length > MAX_TYPED) return undefined;
  const wanted = squeezed(typed);
  let reach = Math.min(3, Math.floor((wanted.length + 1) / 4) + (wanted.length === 6 ? 1 : 0));
  let nearest: string | undefined;
  for (const option of options) {
    const edits = editDistance(wanted, squeezed(option), reach);
    if (edits === 0) return option;
    if (edits <= reach) [nearest, reach] = [option, edits - 1];
  }
  return nearest;
}
