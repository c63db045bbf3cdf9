import { match, refuse } from '@fragua/contracts';
import { barStandIns, type Gateway, tablesOfGateway } from '@fragua/gateway/core';
import { type Answer, done, foldName, type GuildId, type Instant, type PlayerId } from '@fragua/kernel';
import { type Migrations, statements } from '@fragua/runtime';
import { z } from 'zod';

// A name is a player's own text, so it lies where erasure reaches it, and never in an event.

export const builtDeckMigrations: Migrations = {
  '030-deck-labels': statements(
    `create table gateway.deck_labels (
      guild text not null,
      player text not null,
      slot integer not null,
      name text not null,
      folded text not null,
      made bigint not null,
      draft text,
      primary key (guild, player, slot),
      unique (guild, player, folded))`,
  ),
};

export interface Label {
  readonly slot: number;
  readonly name: string;
  /** Tells it from an earlier deck in its slot. */
  readonly made: Instant;
  /** The cards as JSON, while they differ from those that are saved. */
  readonly draft: string | null;
}

interface LabelTables {
  deck_labels: Label & { guild: GuildId; player: PlayerId; folded: string };
}

export interface Owner {
  readonly gateway: Gateway;
  readonly guild: GuildId;
  readonly player: PlayerId;
}

const draftSchema = z.array(match.pickSchema);

/** A name of nothing but signs is its own folded form. */
export function foldedName(name: string): string {
  return foldName(name) || name.trim();
}

export function draftOf({ draft }: Pick<Label, 'draft'>): match.CardPick[] | undefined {
  return draft === null ? undefined : draftSchema.parse(JSON.parse(draft));
}

export function labelsOf({ gateway, guild, player }: Owner): Promise<Label[]> {
  return tablesOfGateway<LabelTables>(gateway.database)
    .selectFrom('deck_labels')
    .select(['slot', 'name', 'made', 'draft'])
    .where('guild', '=', guild)
    .where('player', '=', player)
    .orderBy('slot')
    .execute();
}

/** The label with this name, which is made in a free slot if there is none. The table's keys settle a race. */
export async function claimLabel(
  owner: Owner,
  name: string,
  filled: readonly number[],
): Promise<Answer<Label & { isNew: boolean }>> {
  const { gateway, guild, player } = owner;
  const caller = { guild, actor: { role: 'player', player } } as const;
  const barred = barStandIns(match.saveBuiltDeck, caller, [], gateway.clock.now());
  if (barred) return barred;
  const folded = foldedName(name);
  const slots = Array.from({ length: match.MAX_BUILT_DECKS }, (_, place) => place + 1);
  for (;;) {
    const labels = await labelsOf(owner);
    const known = labels.find((label) => foldedName(label.name) === folded);
    if (known) return done({ ...known, isNew: false });
    const slot = slots.find((each) => !filled.includes(each) && !labels.some((label) => label.slot === each));
    if (slot === undefined) return refuse('invalid_deck', { reason: 'too_many_decks', max: match.MAX_BUILT_DECKS });
    const label = { slot, name, made: gateway.clock.now(), draft: null };
    const stored = await tablesOfGateway<LabelTables>(gateway.database)
      .insertInto('deck_labels')
      .values({ ...label, guild, player, folded })
      .onConflict((conflict) => conflict.doNothing())
      .returning('slot')
      .executeTakeFirst();
    if (stored) return done({ ...label, isNew: true });
  }
}

export async function keepDraft(
  { gateway, guild, player }: Owner,
  slot: number,
  cards: readonly match.CardPick[] | null,
): Promise<void> {
  await tablesOfGateway<LabelTables>(gateway.database)
    .updateTable('deck_labels')
    .set({ draft: cards && JSON.stringify(cards) })
    .where('guild', '=', guild)
    .where('player', '=', player)
    .where('slot', '=', slot)
    .execute();
}

export async function dropLabel({ gateway, guild, player }: Owner, slot: number): Promise<void> {
  await tablesOfGateway<LabelTables>(gateway.database)
    .deleteFrom('deck_labels')
    .where('guild', '=', guild)
    .where('player', '=', player)
    .where('slot', '=', slot)
    .execute();
}
