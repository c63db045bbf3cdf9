import { combat, inventory, refuse, shortfall } from '@fragua/contracts';
import {
  type Answer,
  cooldownLeft,
  done,
  type ExchangeKind,
  handle,
  type Instant,
  itemAsset,
  type PlayerId,
  type Refusal,
  SECOND,
  type Work,
} from '@fragua/kernel';
import { announceFirstWin } from './bosses';
import { type Character, characters, conditionOf, isStale, type Outing, presentOf } from './character';
import { recordTurn } from './fighting';
import { roleBooks, whyNoRole } from './role-book';
import { oweItemRole } from './roles';
import { type Consumable, consumableOf, consume, type Consumed } from './rules/consumables';
import { playMove } from './rules/fight';
import { vitalsOf } from './rules/hero';

interface Use {
  readonly player: PlayerId;
  readonly consumable: Consumable;
  readonly version?: number;
  /** Whether Discord showed the item's role on the player. */
  readonly worn?: boolean;
}

async function needlessRole(work: Work, { player, consumable, worn }: Use): Promise<Refusal | undefined> {
  const { item, effect, role } = consumable;
  const reason = effect === 'role' && role !== null && whyNoRole(await work.read(roleBooks, player), role, worn);
  return reason ? refuse('no_effect', { item: itemAsset(item), reason }) : undefined;
}

/** Asked at the quote, to spare the bag a round trip, and again once the item has been taken. */
function tryUse(character: Character, use: Use, now: Instant): Answer<Consumed & { fight: Outing | null }> {
  const { item, effect, role } = use.consumable;
  if (isStale(character, use.version)) return refuse('stale', {});
  const wait = character.waits.get(item);
  const seconds = wait ? cooldownLeft(wait.from, (wait.until - wait.from) / SECOND, now) : 0;
  if (seconds > 0) return refuse('cooldown', { seconds });
  if (effect === 'role' && character.owedRoles.some((owed) => owed.role === role))
    return refuse('no_effect', { item: itemAsset(item), reason: 'role_owed' });
  const { hero, fight } = presentOf(character, now);
  const consumed = consume(hero, use.consumable, now, fight && fight.field.marks.modifiers);
  return consumed.status === 'done' ? done({ ...consumed.data, fight }) : consumed;
}

export const consumption: ExchangeKind<Use> = {
  name: 'use',
  async decide(work, { id, terms }) {
    const { player, consumable } = terms;
    const character = await work.load(characters, player);
    const used = (await needlessRole(work, terms)) ?? tryUse(character.state, terms, work.now);
    if (used.status === 'refused') return used;

    const { hero, outcome, fight } = used.data;
    const { item, cooldown } = consumable;
    const readyAt = work.now + Math.round(cooldown * SECOND);
    character.append({ type: 'ItemUsed', at: work.now, condition: conditionOf(hero), item, readyAt });
    work.announce(combat.itemUsed, { exchange: id, player, item: itemAsset(item), inFight: fight !== null });
    if (outcome.type === 'role')
      await oweItemRole(
        work,
        player,
        { grant: id, role: outcome.role, item: itemAsset(item) },
        outcome.seconds ?? null,
      );
    if (!fight) return done({ result: { outcome, vitals: vitalsOf(hero), report: null } });

    // The item acts before even a faster mob does, so that none is spent on a hero who has already fallen.
    const turn = playMove(hero, fight, outcome.type === 'teleport' ? 'teleport' : 'item', character.random());
    const report = recordTurn(work, player, character, fight.site, turn);
    return done({ gives: [{ player, goods: report.rewards }], result: { outcome, vitals: report.vitals, report } });
  },
  closed(work, { terms: { player }, outcome }) {
    const report =
      outcome.status === 'done' ? combat.fightReportSchema.safeParse(outcome.data['report']).data : undefined;
    if (report) announceFirstWin(work, player, report);
  },
};

export const use = handle(combat.use, async (work, { item: name, version, roles }) => {
  const { player } = work;
  const found = await work.ask(inventory.findHeld, { player, name });
  if (found.status === 'refused') return found;
  const character = await work.read(characters, player);
  if (isStale(character, version)) return refuse('stale', {});
  const consumable = consumableOf(found.data.item);
  if (consumable.status === 'refused') return consumable;
  const item = itemAsset(consumable.data.item);
  const goods = [{ asset: item, quantity: 1 }];
  const { role } = consumable.data;
  const terms = {
    player,
    consumable: consumable.data,
    version,
    worn: role === null ? undefined : roles?.includes(role),
  };
  const used =
    shortfall(player, goods, () => found.data.held) ??
    (await needlessRole(work, terms)) ??
    tryUse(character, terms, work.now);
  if (used.status === 'refused') return used;

  const exchange = work.open(consumption, { takes: [{ player, goods }], terms });
  return done({ exchange, item, outcome: used.data.outcome, vitals: vitalsOf(used.data.hero), report: null });
});
