import { type GuildId, SERVICES } from '@fragua/kernel';
import { hash } from 'node:crypto';

/** Whose logs there are. The gateway's holds the changes of its own settings. */
export const SOURCES = [...SERVICES, 'gateway'] as const;
export type Source = (typeof SOURCES)[number];

/** How far a reader has come in each log of one guild. */
export type Cursor = Readonly<Partial<Record<Source, number>>>;

export const MAX_CURSOR_LENGTH = 500;

/** A cursor of another guild would skip events in silence, so each starts with a mark of its own guild. */
function markOf(guild: GuildId): string {
  return hash('sha256', guild, 'hex').slice(0, 6);
}

/** Sources are named in it, so that it outlives the adding of one. It is safe in a URL. */
export function writeCursor(guild: GuildId, cursor: Cursor): string {
  return [markOf(guild), ...SOURCES.flatMap((source) => (source in cursor ? `${source}-${cursor[source]}` : []))].join(
    '.',
  );
}

export function readCursor(guild: GuildId, text: string): Cursor | undefined {
  const [mark, ...parts] = text.split('.');
  const cursor: Partial<Record<Source, number>> = {};
  for (const part of parts) {
    const [, name, position] = /^([a-z]+)-(\d+)$/.exec(part) ?? [];
    const source = SOURCES.find((known) => known === name);
    if (!source || !Number.isSafeInteger(Number(position))) return undefined;
    cursor[source] = Number(position);
  }
  return mark === markOf(guild) ? cursor : undefined;
}
