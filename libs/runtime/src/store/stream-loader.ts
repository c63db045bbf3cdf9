import type { DomainEvent, Instant } from '@fragua/kernel';
import { deserialize } from 'node:v8';
import { numbers, texts } from '../database/columns';
import { statement, type Statement } from '../database/statement';
import { Outage } from '../failure';
import { eventIn, type Payload } from './payload';
import type { History, Snapshot, StoredEvent } from './store';

const MAX_STREAMS = 64;

interface HistoryRow {
  /** Which of the statement's streams it belongs to, from 1. */
  readonly place: number;
  readonly version: number;
  readonly type: string;
  readonly schema: number;
  readonly at: Instant;
  /** As text, which takes far less memory than what it describes. */
  readonly data: string;
  readonly state: Uint8Array | null;
}

interface Wanted {
  readonly stream: string;
  readonly after: number;
  readonly snapshotVersion: number;
  resolve(history: History | Promise<History>): void;
  reject(error: unknown): void;
}

/** It is parsed as it is folded, so that superseded revisions of content are never all in memory at once. */
function storedEventOf(stream: string, { version, type, schema, at, data }: HistoryRow): StoredEvent {
  return {
    stream,
    version,
    schema,
    at,
    get event(): DomainEvent {
      return eventIn(type, JSON.parse(data) as Payload);
    },
  };
}

/** Loads streams. Those that are asked for in one turn of the event loop share a statement. */
export class StreamLoader {
  private readonly text: string;
  private readonly wanted: Wanted[] = [];

  constructor(
    schema: string,
    private readonly run: (query: Statement<HistoryRow>) => Promise<HistoryRow[]>,
  ) {
    this.text = `select * from "${schema}".load_streams($1, $2, $3)`;
  }

  load(stream: string, after: number, snapshotVersion: number): Promise<History> {
    return new Promise((resolve, reject) => {
      if (this.wanted.push({ stream, after, snapshotVersion, resolve, reject }) > 1) return;
      setImmediate(() => {
        while (this.wanted.length > 0) void this.fetch(this.wanted.splice(0, MAX_STREAMS));
      });
    });
  }

  private async fetch(batch: readonly Wanted[]): Promise<void> {
    const columns = [
      texts(batch, ({ stream }) => stream),
      numbers(batch, ({ after }) => after),
      numbers(batch, ({ snapshotVersion }) => snapshotVersion),
    ];
    try {
      const rows = await this.run(statement(this.text, columns));
      const own = batch.map((): HistoryRow[] => []);
      for (const row of rows) own[row.place - 1]?.push(row);
      batch.forEach((wanted, place) => wanted.resolve(this.historyOf(wanted, own[place] ?? [])));
    } catch (error) {
      // A name that Postgres rejects must fail only the command that gave it.
      for (const wanted of batch) {
        if (error instanceof Outage || batch.length === 1) wanted.reject(error);
        else void this.fetch([wanted]);
      }
    }
  }

  private historyOf(
    { stream, after, snapshotVersion }: Wanted,
    rows: readonly HistoryRow[],
  ): History | Promise<History> {
    const events: StoredEvent[] = [];
    let snapshot: Snapshot | undefined;
    try {
      for (const row of rows) {
        const { version, state } = row;
        if (state) snapshot = { stream, version, snapshotVersion, state: deserialize(state) };
        else events.push(storedEventOf(stream, row));
      }
    } catch {
      // Written by a later V8, or damaged. A snapshot is disposable, and none has the snapshot version 0.
      return this.load(stream, after, 0);
    }
    return snapshot ? { snapshot, events } : { events };
  }
}
