import type { GuildId, Instant } from '@fragua/kernel';
import type { ColumnType } from 'kysely';
import type { Payload } from './payload';
import type { OutboxRow, Receipt } from './store';

/** A `json` column, which is written as text and read as its value. */
type Json<T> = ColumnType<T, string, string>;

/** A service's tables, besides its log and its secrets. */
export interface StoreTables {
  events: { stream: string; version: number; type: string; schema: number; at: Instant; data: Json<Payload> };
  receipts: { key: string; expires: Instant; data: Json<Receipt> };
  outbox: { id: string; due: Instant; attempts: number; data: Json<Omit<OutboxRow, 'id' | 'due'>> };
  snapshots: { stream: string; version: number; fold: number; state: Uint8Array };
  /** The rows of projections. */
  views: { guild: GuildId; view: string; key: string; grp: string; rank: number; data: Json<unknown> };
  checkpoints: { guild: GuildId; subscription: string; position: number };
  unreadable: { at: Instant; reason: string; message: Json<string> };
}
