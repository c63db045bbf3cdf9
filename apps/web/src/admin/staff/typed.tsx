import type { VNode } from 'preact';
import { serverNow } from '../../api/clock';
import { Problem } from '../../api/client';
import { readLabels } from '../../goods/labels';
import { type Reading, useReading } from '../../parts/asking';
import { durationText } from '../../parts/duration';
import { useSettled } from '../../parts/time';
import { useMoney } from '../../session/community';
import { type Session, useSession } from '../../session/session';
import { type Texts, useTexts } from '../../texts';
import { Line, type LineProps } from './controls';
import { useDate } from './zone';

const MAX_TIME = 50;
const MAX_GOODS = 500;
const TYPING_MS = 400;

export interface Lot {
  readonly asset: string;
  readonly quantity: number | 'all' | 'half';
}

export type Range = readonly [least: number, most: number];

/** The server reads it, with the parser of the chat. */
export async function readTime(session: Session, t: Texts, time: string, [least, most]: Range): Promise<number> {
  const { seconds } = await session.client.get<{ seconds: number | null }>(session.guildPath('readings'), { time });
  if (seconds !== null && seconds >= least && seconds <= most) return seconds;
  throw new Problem(422, 'invalid_input', t.staff.badTime(durationText(least, t), durationText(most, t)));
}

export async function readGoods({ client, guildPath }: Session, goods: string): Promise<Lot[]> {
  return (await client.get<{ goods: Lot[] }>(guildPath('readings'), { goods })).goods;
}

/** Goods as a grant or a prize takes them. There is no "all" of what is yet to be created. */
export function amountsOf(t: Texts, lots: readonly Lot[]): object {
  const [own, items] = [new Map<string, number>(), new Map<string, number>()];
  for (const { asset, quantity } of lots) {
    if (typeof quantity !== 'number') throw new Problem(422, 'invalid_amount', t.staff.needsNumber);
    const key = asset.replace(/^item:/, '');
    const sums = key === asset ? own : items;
    sums.set(key, (sums.get(key) ?? 0) + quantity);
  }
  return { ...Object.fromEntries(own), items: Object.fromEntries(items) };
}

export function Goods({ lots }: { readonly lots: readonly Lot[] }): VNode {
  const t = useTexts();
  const session = useSession();
  const money = useMoney();
  const items = lots.map(({ asset }) => asset).filter((asset) => asset.startsWith('item:'));
  const { data: labelOf } = useReading(() => readLabels(session, items), items.join());
  const nameOf = (asset: string): string =>
    asset === 'coins' || asset === 'gems' ? money.title(asset) : asset === 'xp' ? 'XP' : (labelOf?.(asset).name ?? '…');
  const amount = (quantity: Lot['quantity']): string =>
    typeof quantity === 'number' ? `×${t.number(quantity)}` : `(${t.staff.shares[quantity]})`;
  return <>{lots.map(({ asset, quantity }) => `${nameOf(asset)} ${amount(quantity)}`).join(', ')}</>;
}

/** What the server makes of a text, once the typing has stopped. */
function useEcho<T>(text: string, read: (text: string) => Promise<T>): Reading<T | undefined> {
  const { language } = useTexts();
  const settled = useSettled(text.trim(), TYPING_MS);
  const echo = useReading(async () => (settled === '' ? undefined : read(settled)), `${language} ${settled}`);
  return settled === text.trim() && !echo.problem?.passing ? echo : {};
}

type TypedProps = Pick<LineProps, 'label' | 'value' | 'onValue' | 'required' | 'note'>;

export function TimeLine({ range, note, ...line }: TypedProps & { readonly range: Range }): VNode {
  const t = useTexts();
  const session = useSession();
  const date = useDate();
  const { data: seconds, problem } = useEcho(line.value, (text) => readTime(session, t, text, range));
  const echo = seconds && `${durationText(seconds, t)} · ${t.staff.until(date(serverNow() + seconds * 1000))}`;
  return <Line {...line} maxLength={MAX_TIME} note={echo ?? note ?? t.staff.timeNote} fault={problem?.message} />;
}

export function GoodsLine({ note, ...line }: TypedProps): VNode {
  const t = useTexts();
  const session = useSession();
  const { data: lots, problem } = useEcho(line.value, (text) => readGoods(session, text));
  const echo = lots && <Goods lots={lots} />;
  return <Line {...line} maxLength={MAX_GOODS} note={echo ?? note ?? t.staff.goodsNote} fault={problem?.message} />;
}
