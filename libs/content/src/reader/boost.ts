import { BOOSTED } from '@fragua/contracts';
import { weekdaysFrom } from './schedule';
import { isRecord } from './syntax';

/** `x2` and `1,5x` without their `x`. */
function multiplierFrom(written: unknown): unknown {
  return typeof written === 'string' ? written.trim().replace(/^[x×]\s*(?=\d)|(?<=\d)\s?[x×]$/i, '') : written;
}

/** A boost as people write it, in the form of its schema. What is not understood stays, for the schema to refuse. */
export function boostFrom(written: unknown): unknown {
  if (!isRecord(written)) return written;
  const multipliers = BOOSTED.map((what) => [what, multiplierFrom(written[what])]);
  return { ...written, ...Object.fromEntries(multipliers), weekdays: weekdaysFrom(written['weekdays']) };
}
