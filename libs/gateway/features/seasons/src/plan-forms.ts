import {
  contentNameSchema,
  currencyCalled,
  type Form,
  MAX_NAME_LENGTH,
  offerDateSchema,
  progress,
  refuse,
} from '@fragua/contracts';
import { choiceOf, readGoods } from '@fragua/gateway/chat';
import {
  type Answer,
  done,
  isItem,
  itemKeyOf,
  parseSpan,
  quantityOf,
  type Refusal,
  SECOND,
  splitSpan,
  sumGoods,
} from '@fragua/kernel';
import { BOARDS } from './season-text';
import type { Chat } from './texts';

type Plan = progress.SeasonTerms;

function fault(path: string, message: string): Refusal {
  return refuse('invalid_input', { faults: [{ path, message }] });
}

/** How many characters at the start of a text are a length of time or a date. */
export function lengthOfEnd(text: string): number {
  return /^\d{4}-\d\d-\d\d/.exec(text)?.[0].length ?? text.length - splitSpan(text).rest.length;
}

/** `30d`, `2030-06-30` or `2030-06-30 20:00`. */
function readEnd({ t, gateway }: Chat, typed: string): Answer<Plan['endAt']> {
  if (typed === '') return done(null);
  const seconds = parseSpan(typed);
  if (seconds !== undefined) return done(gateway.clock.now() + seconds * SECOND);
  const date = offerDateSchema.safeParse(typed.replace(/\s+/, 'T'));
  return date.success
    ? done(date.data)
    : fault(t.seasons.inputs.end, t.seasons.faults.end(progress.LONGEST_SEASON_DAYS));
}

export function readNameAndEnd(chat: Chat, name: string, end: string): Answer<Pick<Plan, 'name' | 'endAt'>> {
  const { inputs, faults } = chat.t.seasons;
  if (!contentNameSchema.safeParse(name).success) return fault(inputs.name, faults.text(MAX_NAME_LENGTH));
  const endAt = readEnd(chat, end.trim());
  return endAt.status === 'done' ? done({ name: name.trim(), endAt: endAt.data }) : endAt;
}

export function namingForm({ t }: Chat, { name, endAt }: Plan, action: string): Form {
  const { inputs, hints, buttons } = t.seasons;
  const end = typeof endAt === 'number' ? `${new Date(endAt).toISOString().slice(0, 16)}Z` : (endAt ?? '');
  return {
    title: buttons.rename,
    action,
    inputs: [
      { name: 'name', label: inputs.name, kind: 'line', value: name, required: true },
      { name: 'end', label: inputs.end, kind: 'line', value: end, hint: hints.end },
    ],
  };
}

export function prizeForm({ t }: Chat, action: string): Form {
  const { inputs, hints, buttons } = t.seasons;
  return {
    title: buttons.addPrize,
    action,
    inputs: (['board', 'place', 'goods', 'title', 'role'] as const).map((name) => ({
      name,
      label: inputs[name],
      kind: 'line',
      hint: hints[name],
      required: name === 'board' || name === 'place',
    })),
  };
}

/** Reads the prize form. The prize takes the place of an earlier one for the same board and place. */
export async function withPrize(chat: Chat, plan: Plan): Promise<Answer<Plan>> {
  const { inputs, faults } = chat.t.seasons;
  const typed = (name: string): string => chat.values[name]?.trim() ?? '';
  const board = choiceOf(BOARDS, currencyCalled(chat.settings, typed('board')) ?? typed('board'));
  if (!board) return fault(inputs.board, faults.board);
  const place = progress.prizeTermsSchema.shape.place.safeParse(Number(typed('place').replace(/^#|[.º°]+$/g, ''))).data;
  if (place === undefined) return fault(inputs.place, faults.place(progress.LAST_PRIZED_PLACE));
  const title = typed('title') || null;
  if (title !== null && !contentNameSchema.safeParse(title).success)
    return fault(inputs.title, faults.text(MAX_NAME_LENGTH));
  const role = /^(?:<@&)?(\d{1,20})>?$/.exec(typed('role'))?.[1] ?? null;
  if (role === null && typed('role') !== '') return fault(inputs.role, faults.role);
  const named = typed('goods') === '' ? done([]) : await readGoods(chat, typed('goods'));
  if (named.status === 'refused') return named;
  const lots = named.data.flatMap(({ asset, quantity }) => (typeof quantity === 'number' ? [{ asset, quantity }] : []));
  if (lots.length < named.data.length) return fault(inputs.goods, faults.amounts);

  const items = sumGoods(lots).flatMap(({ asset, quantity }) => (isItem(asset) ? [[itemKeyOf(asset), quantity]] : []));
  const [coins, gems, xp] = (['coins', 'gems', 'xp'] as const).map((asset) => quantityOf(lots, asset));
  const rewards = { coins, gems, xp, items: Object.fromEntries(items), title, role_id: role };
  const prize = progress.prizeTermsSchema.safeParse({ board, place, rewards }).data;
  if (!prize) return fault(inputs.goods, lots.length > 0 ? faults.amounts : faults.empty);
  const others = plan.prizes.filter((other) => other.board !== board || other.place !== place);
  if (others.length >= progress.MAX_PRIZES) return fault(inputs.place, faults.tooMany(progress.MAX_PRIZES));
  return done({ ...plan, prizes: [...others, prize] });
}
