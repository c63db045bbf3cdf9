import { checkFile } from '@fragua/analysis';
import { readShapedWorld } from '@fragua/content';
import { Random } from '@fragua/kernel';
import { quantile } from './measure';

const ITEMS = 1000;
const SOLD = 200;

/** The first items are in the shop, and each of the others is crafted from three that come before it. */
function worldFile(): string {
  const random = new Random('check');
  const items = Array.from({ length: ITEMS }, (_, n) => {
    const parts = n < SOLD ? [] : random.shuffle([...Array(n).keys()]).slice(0, 3);
    const recipe = Object.fromEntries(parts.map((part) => [`item_${part}`, random.int(1, 3)]));
    const value = { coins: random.int(1, n < SOLD ? 20 : 400) };
    return { key: `item_${n}`, name: `Item ${n}`, type: 'material', value, metadata: { recipe } };
  });
  const offers = items.slice(0, SOLD).map(({ key, value }) => ({ itemKey: key, price: value }));
  return JSON.stringify({ items, offers });
}

/** Reads and checks a world of 1,000 items five times. The first also pays for compiling the code. */
export function worldCheck(): { firstSeconds: number; medianSeconds: number; warnings: number } {
  const file = worldFile();
  let warnings = 0;
  const seconds = Array.from({ length: 5 }, () => {
    const began = performance.now();
    const { world, shape, errors } = readShapedWorld(file, { language: 'en' });
    if (!world) throw new Error(`the generated world has errors: ${JSON.stringify(errors[0])}`);
    warnings = checkFile({ world, shape }).length;
    return (performance.now() - began) / 1000;
  });
  return { firstSeconds: seconds[0] ?? NaN, medianSeconds: quantile(seconds, 0.5), warnings };
}
