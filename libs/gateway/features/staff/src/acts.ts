import { BOOSTED, combat, progress, WORLD_SECTIONS } from '@fragua/contracts';
import { partsText } from '@fragua/features/seasons';
import { causeText, within } from '@fragua/gateway/chat';
import { dailyLimitSchema, scopeSchema } from '@fragua/gateway/http';
import { BOTH_RIGHTS, goodsOf, goodsSchema, itemAssetSchema, rightSchema } from '@fragua/kernel';
import { z } from 'zod';
import { nameOf, shortToken } from './naming';
import type { Chat } from './texts';

/** Characters for a list within an entry. */
const LIST_ROOM = 130;
const SHOWN_KEYS = 5;

/** Gives nothing for details of another shape, such as those of a command whose reply has not come. */
type Telling = (chat: Chat, details: unknown) => string | undefined;

function told<S extends z.ZodRawShape>(
  shape: S,
  tell: (chat: Chat, details: z.output<z.ZodObject<S>>) => string,
): Telling {
  const schema = z.object(shape);
  return (chat, details) => {
    const parsed = schema.safeParse(details);
    return parsed.success ? tell(chat, parsed.data) : undefined;
  };
}

function listed(parts: readonly string[]): string {
  return within(parts, LIST_ROOM).join(', ');
}

function valueText(value: unknown): string {
  return value === null || value === undefined ? '—' : typeof value === 'string' ? value : JSON.stringify(value);
}

const player = z.string();
const goods = goodsSchema;
const exchange = z.string();
const section = z.enum(WORLD_SECTIONS);
const transfers = z.array(z.object({ player, goods }));
const { parts } = progress.resetSchema.shape;

/** The words for each act. One that is not here is shown by its name and its details. */
export const ACTS: Readonly<Record<string, Telling>> = {
  'economy.grant': told(
    { player, goods, exchange },
    (chat, made) =>
      `${chat.t.staff.acts.granted(chat.say.goods(made.goods), nameOf(chat, made.player))} · ${made.exchange}`,
  ),
  'economy.remove': told(
    { player, goods, exchange },
    (chat, made) =>
      `${chat.t.staff.acts.removed(chat.say.goods(made.goods), nameOf(chat, made.player))} · ${made.exchange}`,
  ),
  'economy.importBalance': told({ player, coins: z.int(), gems: z.int() }, (chat, { player: who, ...amounts }) =>
    chat.t.staff.acts.imported(chat.say.goods(goodsOf(amounts)), nameOf(chat, who)),
  ),
  'economy.undo': told({ undoes: exchange, cause: z.string(), takes: transfers, gives: transfers }, (chat, made) => {
    const moves = (sign: string, all: z.infer<typeof transfers>): string[] =>
      all.map((move) => `${nameOf(chat, move.player)} ${sign}${chat.say.goods(move.goods)}`);
    const all = listed([...moves('−', made.takes), ...moves('+', made.gives)]);
    return chat.t.staff.acts.undid(causeText(chat.t.records.causes, made.cause), made.undoes, all);
  }),
  'economy.collectFor': told({ player, goods }, (chat, made) =>
    chat.t.staff.acts.collected(chat.say.goods(made.goods), nameOf(chat, made.player)),
  ),
  'combat.strip': told({ player, item: itemAssetSchema }, (chat, made) =>
    chat.t.staff.acts.stripped(chat.say.itemName(made.item), nameOf(chat, made.player)),
  ),
  'combat.startRaid': told({ name: z.string() }, ({ t }, { name }) => t.staff.acts.startedRaid(name)),
  'combat.startBoost': told(
    { ...combat.boostInForceSchema.shape, name: z.string(), seconds: z.int() },
    ({ t, say }, made) => {
      const raised = BOOSTED.flatMap((what) =>
        made[what] > 1 ? `${t.staff.boosted[what]} ×${say.number(made[what])}` : [],
      );
      return t.staff.acts.startedBoost(made.name, say.list(raised), say.duration(made.seconds));
    },
  ),
  'progress.resetPlayer': told({ player, parts }, (chat, made) =>
    chat.t.staff.acts.reset(nameOf(chat, made.player), partsText(chat, made.parts)),
  ),
  'progress.startSeason': told({ name: z.string(), resets: parts }, (chat, { name, resets }) =>
    chat.t.staff.acts.startedSeason(name, partsText(chat, resets)),
  ),
  'progress.endSeason': told({ name: z.string(), resets: parts }, (chat, { name, resets }) =>
    chat.t.staff.acts.endedSeason(name, partsText(chat, resets)),
  ),
  'inventory.withdrawListing': told({ seller: player, goods }, (chat, made) =>
    chat.t.staff.acts.withdrew(chat.say.goods(made.goods), nameOf(chat, made.seller)),
  ),
  'content.define': told(
    { section, keys: z.array(z.string()), entries: z.int(), added: z.int(), updated: z.int() },
    ({ t }, { keys, entries, added, updated, ...made }) => {
      const shown = `${keys.slice(0, SHOWN_KEYS).join(', ')}${entries > SHOWN_KEYS ? `, … (+${entries - SHOWN_KEYS})` : ''}`;
      return `${t.staff.acts.saved(t.admin.sections[made.section], shown)} (${t.staff.acts.counts(added, updated)})`;
    },
  ),
  'content.retire': told({ section, key: z.string() }, ({ t }, made) =>
    t.staff.acts.retired(t.admin.sections[made.section], made.key),
  ),
  'content.revert': told({ section, key: z.string(), to: z.int() }, ({ t }, made) =>
    t.staff.acts.reverted(t.admin.sections[made.section], made.key, made.to),
  ),
  settings_changed: told(
    {
      changes: z.array(z.object({ name: z.string(), from: z.unknown().optional(), to: z.unknown().optional() })),
      values: z.record(z.string(), z.unknown()).default({}),
    },
    ({ t }, { changes, values }) =>
      changes.length > 0
        ? t.staff.acts.changedSettings(
            changes.map(({ name, from, to }) => `${name} ${valueText(from)} → ${valueText(to)}`).join(', '),
          )
        : t.staff.acts.keptSettings(
            listed(Object.entries(values).map(([name, value]) => `${name} ${valueText(value)}`)),
          ),
  ),
  token_made: told(
    {
      token: z.string(),
      scope: scopeSchema,
      player: player.nullable(),
      rights: z.array(rightSchema).nullable(),
      dailyLimit: dailyLimitSchema.nullable(),
    },
    (chat, { token, scope, rights, dailyLimit, ...made }) => {
      const { t, say } = chat;
      const { items = 0, ...amounts } = dailyLimit ?? {};
      const limits = [
        ...goodsOf(amounts).map((lot) => say.lot(lot)),
        ...(items > 0 ? [t.staff.acts.units(say.number(items))] : []),
      ];
      return [
        t.staff.acts.madeToken(shortToken(token), t.staff.scopes[scope]),
        made.player && nameOf(chat, made.player),
        scope === 'admin' && say.list((rights ?? BOTH_RIGHTS).map((right) => t.staff.rights[right])),
        dailyLimit && t.staff.acts.aDay(say.list(limits) || say.goods([])),
      ]
        .filter(Boolean)
        .join(' · ');
    },
  ),
  token_revoked: told({ token: z.string(), scope: scopeSchema }, ({ t }, { token, scope }) =>
    t.staff.acts.revokedToken(shortToken(token), t.staff.scopes[scope]),
  ),
  player_blocked: told({ player: player.optional(), until: z.number().nullable() }, (chat, { until, ...made }) =>
    chat.t.staff.acts.blocked(
      made.player ? nameOf(chat, made.player) : chat.t.units.someone,
      until === null ? null : chat.say.date(until),
    ),
  ),
  player_unblocked: told({ player: player.optional() }, (chat, made) =>
    chat.t.staff.acts.unblocked(made.player ? nameOf(chat, made.player) : chat.t.units.someone),
  ),
  erasure: told({ people: z.int() }, ({ t }, { people }) => t.staff.acts.erased(people)),
  large_transfer: told(
    { cause: z.string(), from: player, to: player, goods, back: goods.default([]), exchange: exchange.optional() },
    (chat, { cause, from, to, back, ...made }) => {
      const { t, say } = chat;
      const passed = t.staff.acts.transferred(
        causeText(t.records.causes, cause),
        nameOf(chat, from),
        nameOf(chat, to),
        say.goods(made.goods),
      );
      return [passed, back.length > 0 && t.staff.acts.inReturn(say.goods(back)), made.exchange]
        .filter(Boolean)
        .join(' · ');
    },
  ),
};
