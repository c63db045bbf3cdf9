import { combat, inventory, refuse } from '@fragua/contracts';
import { type ContentKind, foldName, type Named, parseAmount, type Refusal, typedNameSchema } from '@fragua/kernel';
import type { ArgKind } from './args';
import type { Chat } from './chat';
import type { Args, ChatCommand } from './command';
import type { Outcome } from './outcome';
import { type Reading, yieldsToName } from './parser';
import { COLORS, inRows } from './view';

const QUOTES = /["“„«]/;
const CATALOGUES: Partial<Record<ArgKind, ContentKind>> = {
  item: inventory.items,
  offer: inventory.items,
  area: combat.areas,
  mob: combat.mobs,
};

interface Rival extends Named {
  readonly args: Reading['args'];
}

/** The amounts and levels of a reading, as typed. */
function figuresOf(args: Args, typed: Reading['args']): string[] {
  return Object.entries(args).flatMap(([slot, { kind }]) =>
    kind === 'amount' || kind === 'number' ? (typed[slot] ?? []) : [],
  );
}

/**
 * `espada 2` is two of Espada, or one Espada 2. Where a server has both, the readings are rivals, and the bot never
 * guesses. Only a shown name makes a rival: whoever means the key `espada_2` types it so. Quotes settle the matter.
 */
export async function rivalsAmong(
  chat: Chat,
  args: Args,
  readings: readonly Reading[],
  typed: string,
): Promise<Rival[]> {
  const [first, ...others] = readings.filter(
    (reading) => !yieldsToName(args, reading) && figuresOf(args, reading.args).every(parseAmount),
  );
  const [slot, second] = Object.entries(args).filter(([, { kind, hidden }]) => !hidden && CATALOGUES[kind]);
  const catalogue = slot && CATALOGUES[slot[1].kind];
  // Showing the wrong page costs nothing, so a page number is not worth a question.
  if (!first || !catalogue || second || 'page' in first.args || QUOTES.test(typed)) return [];

  const find = async (reading: Reading, byKeyToo: boolean): Promise<Rival[]> => {
    const name = reading.args[slot[0]];
    const found = name === undefined ? undefined : await chat.ask(catalogue.get, { name });
    if (name === undefined || found?.status !== 'done' || found.data.retired) return [];
    const { key, name: shown } = found.data;
    if (!byKeyToo && foldName(shown) !== foldName(name)) return [];
    return [{ key, name: shown, args: { ...reading.args, [slot[0]]: key } }];
  };
  const later = (await Promise.all(others.map((reading) => find(reading, false)))).flat();
  const all = later.length === 0 ? [] : [...(await find(first, true)), ...later];
  return new Set(all.map(({ key }) => key)).size > 1 ? all : [];
}

/** Every name that could make a rival of another reading. If no item is called by any, `rivalsAmong` finds none. */
export function rivalNamesIn(args: Args, readings: readonly Reading[]): string[] {
  const slots = Object.keys(args).filter((slot) => args[slot] && CATALOGUES[args[slot].kind]);
  return readings
    .slice(1)
    .flatMap((reading) => slots.flatMap((slot) => typedNameSchema.safeParse(reading.args[slot]).data ?? []));
}

export function ambiguity(typed: string, rivals: readonly Rival[]): Refusal {
  return refuse('ambiguous', { name: typed, choices: rivals.map(({ key, name }) => ({ key, name })) });
}

/** The refusal of a message that reads in several ways, with a button for each; nothing if it reads in one. */
export async function askWhichReading(
  chat: Chat,
  command: ChatCommand,
  readings: readonly Reading[],
  typed: string,
): Promise<Outcome | undefined> {
  const rivals = await rivalsAmong(chat, command.args, readings, typed);
  if (rivals.length === 0) return undefined;
  const buttons = rivals.map(({ name, args }) => {
    const label = [...figuresOf(command.args, args), chat.say.template(name)].join(' · ');
    return chat.button(label, command.id, args);
  });
  const view = { text: chat.t.severalReadings, color: COLORS.bad, controls: inRows(buttons) };
  return { ...ambiguity(typed, rivals), view };
}
