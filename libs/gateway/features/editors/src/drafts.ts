import { tablesOfGateway } from '@fragua/gateway/core';
import { DAY } from '@fragua/kernel';
import { type Kysely, sql } from 'kysely';
import { z } from 'zod';
import type { EditedKind } from './description';
import { EDITED_KINDS } from './kinds';
import type { DraftTables } from './storage';
import type { Chat } from './texts';

export const DRAFT_DAYS = 7;

const treeSchema = z.record(z.string(), z.unknown());

const stateSchema = z.object({
  kind: z.enum(EDITED_KINDS),
  /** The stored entry that it started from; absent for a new one. */
  stored: z.object({ key: z.string(), revision: z.int(), retired: z.boolean() }).optional(),
  original: treeSchema,
  tree: treeSchema,
  /** Of an item: its price in the shop, and the one that the admin started from. Absent for none. */
  price: treeSchema.optional(),
  priceWas: treeSchema.optional(),
  /** It was started with no key, so it takes one from its name. */
  keyFollows: z.boolean().optional(),
  /** The request that last changed it, so that a repeat of that request gets the same reply. */
  request: z.string().optional(),
});
export type DraftState = z.infer<typeof stateSchema>;

const typedSchema = z.record(z.string(), z.record(z.string(), z.string()));

export interface Draft extends DraftState {
  readonly id: string;
  readonly version: number;
  /** By section and input, what was typed and could not be applied. */
  readonly typed: z.infer<typeof typedSchema>;
  readonly closed: boolean;
}

/** One admin's unsaved work. Each has one draft of a thing, so opening that thing again resumes it. */
export class Drafts {
  /** Stands for the request without holding Discord's id of it. */
  readonly request: string;
  private readonly tables: Kysely<DraftTables>;

  constructor(private readonly chat: Chat) {
    const { gateway, speaker } = chat;
    this.tables = tablesOfGateway<DraftTables>(gateway.database);
    this.request = gateway.hash(speaker.user, speaker.id);
  }

  idOf(kind: EditedKind, subject: string): string {
    return this.chat.gateway.hash(kind, subject).slice(0, 10);
  }

  async find(id: string): Promise<Draft | undefined> {
    const { gateway, guild, player } = this.chat;
    if (!/^[\w-]{10}$/.test(id)) return undefined;
    const rows = await this.tables
      .selectFrom('drafts')
      .select(['version', 'state', 'typed', 'closed'])
      .where(({ and }) => and({ guild, id, player }))
      .where('expires', '>', gateway.clock.now())
      .execute();
    return rows.map(({ version, state, typed, closed }) => ({
      ...stateSchema.parse(JSON.parse(state)),
      id,
      version,
      typed: typedSchema.parse(JSON.parse(typed)),
      closed,
    }))[0];
  }

  /** The other admins who have the same thing open. */
  async others(id: string): Promise<string[]> {
    const { gateway, guild, player } = this.chat;
    const rows = await this.tables
      .selectFrom('drafts')
      .select('player')
      .where(({ and }) => and({ guild, id, closed: false }))
      .where('player', '<>', player)
      .where('expires', '>', gateway.clock.now())
      .orderBy('expires', 'desc')
      .limit(3)
      .execute();
    return rows.map((row) => row.player);
  }

  /** Versions start from the time, so that the buttons of an earlier draft of the thing fit no later one. */
  async start(id: string, state: DraftState): Promise<Draft> {
    const { gateway, guild, player } = this.chat;
    const started = { ...state, request: this.request };
    const fresh = { state: JSON.stringify(started), typed: '{}', closed: false, expires: this.expiry };
    const { version } = await this.tables
      .insertInto('drafts')
      .values({ guild, id, player, version: gateway.clock.now(), ...fresh })
      .onConflict((conflict) =>
        conflict
          .columns(['guild', 'id', 'player'])
          .doUpdateSet({ ...fresh, version: sql`greatest(drafts.version + 1, excluded.version)` }),
      )
      .returning('version')
      .executeTakeFirstOrThrow();
    return { ...started, id, version, typed: {}, closed: false };
  }

  /** Nothing if the draft has changed since it was read. */
  async change(draft: Draft, changes: Partial<Omit<Draft, 'id' | 'version'>>): Promise<Draft | undefined> {
    const { guild, player } = this.chat;
    const changed = { ...draft, ...changes, version: draft.version + 1, request: this.request };
    const { id, version, typed, closed, ...state } = changed;
    const rows = await this.tables
      .updateTable('drafts')
      .set({ version, state: JSON.stringify(state), typed: JSON.stringify(typed), closed, expires: this.expiry })
      .where(({ and }) => and({ guild, id, player, version: draft.version }))
      .returning('id')
      .execute();
    return rows.length > 0 ? changed : undefined;
  }

  /** The entry itself is as it was, so the version is too, and the buttons on screen still work. */
  async keepTyped(draft: Draft, section: string, texts: Record<string, string>): Promise<Draft> {
    const { guild, player } = this.chat;
    const typed = { ...draft.typed, [section]: texts };
    await this.tables
      .updateTable('drafts')
      .set({ typed: JSON.stringify(typed), expires: this.expiry })
      .where(({ and }) => and({ guild, id: draft.id, player }))
      .execute();
    return { ...draft, typed };
  }

  private get expiry(): number {
    return this.chat.gateway.clock.now() + DRAFT_DAYS * DAY;
  }
}
