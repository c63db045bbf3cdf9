import { DAY } from '@fragua/kernel';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Chat } from '../chat/chat';
import type { Gateway } from '../gateway';
import type { EditedKind } from './description';
import { EDITED_KINDS } from './kinds';

export const DRAFT_DAYS = 7;

const treeSchema = z.record(z.string(), z.unknown());

const stateSchema = z.object({
  kind: z.enum(EDITED_KINDS),
  /** The stored entry that it started from; absent for a new one. */
  stored: z.object({ key: z.string(), revision: z.int(), retired: z.boolean() }).optional(),
  original: treeSchema,
  tree: treeSchema,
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

interface Row {
  readonly version: string | number;
  readonly state: string;
  readonly typed: string;
  readonly closed: boolean;
}

export async function forgetDrafts({ database, clock }: Pick<Gateway, 'database' | 'clock'>): Promise<void> {
  await sql`delete from gateway.drafts where expires <= ${clock.now()}`.execute(database);
}

/** One admin's unsaved work. Each has one draft of a thing, so opening that thing again resumes it. */
export class Drafts {
  /** Stands for the request without holding Discord's id of it. */
  readonly request: string;

  constructor(private readonly chat: Chat) {
    const { gateway, speaker } = chat;
    this.request = gateway.hash(speaker.user, speaker.id);
  }

  idOf(kind: EditedKind, subject: string): string {
    return this.chat.gateway.hash(kind, subject).slice(0, 10);
  }

  async find(id: string): Promise<Draft | undefined> {
    const { gateway, guild, player } = this.chat;
    if (!/^[\w-]{10}$/.test(id)) return undefined;
    const { rows } = await sql<Row>`
      select version, state, typed, closed from gateway.drafts
      where guild = ${guild} and id = ${id} and player = ${player} and expires > ${gateway.clock.now()}`.execute(
      gateway.database,
    );
    return rows.map(({ version, state, typed, closed }) => ({
      ...stateSchema.parse(JSON.parse(state)),
      id,
      version: Number(version),
      typed: typedSchema.parse(JSON.parse(typed)),
      closed,
    }))[0];
  }

  /** The other admins who have the same thing open. */
  async others(id: string): Promise<string[]> {
    const { gateway, guild, player } = this.chat;
    const { rows } = await sql<{ player: string }>`
      select player from gateway.drafts
      where guild = ${guild} and id = ${id} and player <> ${player} and not closed and expires > ${gateway.clock.now()}
      order by expires desc limit 3`.execute(gateway.database);
    return rows.map((row) => row.player);
  }

  /** Versions start from the time, so that the buttons of an earlier draft of the thing fit no later one. */
  async start(id: string, state: DraftState): Promise<Draft> {
    const { gateway, guild, player } = this.chat;
    const started = { ...state, request: this.request };
    const { rows } = await sql<Pick<Row, 'version'>>`
      insert into gateway.drafts as old (guild, id, player, version, state, typed, closed, expires)
      values (${guild}, ${id}, ${player}, ${gateway.clock.now()}, ${JSON.stringify(started)}, '{}', false, ${this.expiry})
      on conflict (guild, id, player) do update set version = greatest(old.version + 1, excluded.version),
        state = excluded.state, typed = excluded.typed, closed = false, expires = excluded.expires
      returning version`.execute(gateway.database);
    return { ...started, id, version: Number(rows[0]?.version), typed: {}, closed: false };
  }

  /** Nothing if the draft has changed since it was read. */
  async change(draft: Draft, changes: Partial<Omit<Draft, 'id' | 'version'>>): Promise<Draft | undefined> {
    const { gateway, guild, player } = this.chat;
    const changed = { ...draft, ...changes, version: draft.version + 1, request: this.request };
    const { id, version, typed, closed, ...state } = changed;
    const { rows } = await sql`
      update gateway.drafts set version = ${version}, state = ${JSON.stringify(state)},
        typed = ${JSON.stringify(typed)}, closed = ${closed}, expires = ${this.expiry}
      where guild = ${guild} and id = ${id} and player = ${player} and version = ${draft.version}
      returning 1`.execute(gateway.database);
    return rows.length > 0 ? changed : undefined;
  }

  /** The entry itself is as it was, so the version is too, and the buttons on screen still work. */
  async keepTyped(draft: Draft, section: string, texts: Record<string, string>): Promise<Draft> {
    const { gateway, guild, player } = this.chat;
    const typed = { ...draft.typed, [section]: texts };
    await sql`
      update gateway.drafts set typed = ${JSON.stringify(typed)}, expires = ${this.expiry}
      where guild = ${guild} and id = ${draft.id} and player = ${player}`.execute(gateway.database);
    return { ...draft, typed };
  }

  private get expiry(): number {
    return this.chat.gateway.clock.now() + DRAFT_DAYS * DAY;
  }
}
