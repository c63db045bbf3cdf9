import { type Kysely, type RawBuilder, sql } from 'kysely';
import type { Row } from './records';

export type Reader = Kysely<Record<never, never>>;

/** Few enough that a gateway's commands hardly wait for one. */
const PAGE = 250;
/** An event of more bytes is fetched on its own, so that a page is small whatever it holds. */
const LARGE = 16_384;

interface Stored {
  readonly service: string;
  readonly stream: string;
  readonly version: number;
  readonly type: string;
  /** Null for a large one. */
  readonly data: unknown;
}

/** Streams are named `guild/aggregate/id`, and `0` is the character after `/`. */
function endOf(prefix: string): string {
  return `${prefix}0`;
}

function within(prefix: string): RawBuilder<boolean> {
  return sql`stream >= ${`${prefix}/`} and stream < ${endOf(prefix)}`;
}

function columnsOf(service: string): RawBuilder<unknown> {
  return sql`${sql.lit(service)}::text as service, stream, version, type,
    case when octet_length(data::text) <= ${sql.lit(LARGE)} then data end as data`;
}

/** Postgres looks into no JSON that escapes a NUL or half a surrogate pair, so every `\u` is defused. No id has one. */
const SEARCHABLE = sql`replace(data::text, ${'\\u'}, ${'\\/'})::json`;

export async function* guildsIn(snapshot: Reader, schemas: readonly string[]): AsyncGenerator<string> {
  for (let from = ''; ;) {
    const firsts = schemas.map(
      (schema) => sql`(select min(stream) from ${sql.id(schema, 'events')} where stream >= ${from})`,
    );
    const { rows } = await sql<{ stream: string | null }>`select least(${sql.join(firsts)}) as stream`.execute(
      snapshot,
    );
    const guild = rows[0]?.stream?.split('/')[0];
    if (guild === undefined) return;
    yield guild;
    from = endOf(guild);
  }
}

/** Every event of a guild, each service's in the order of stream and version. */
export async function readByStream(
  snapshot: Reader,
  schemas: readonly string[],
  guild: string,
  read: (row: Row) => void,
): Promise<void> {
  for (const service of schemas) {
    const query = sql<Stored>`
      select ${columnsOf(service)} from ${sql.id(service, 'events')} where ${within(guild)} order by stream, version`;
    await readEach(snapshot, query, read);
  }
}

/** The events that are an exchange's or name one, by deal. Postgres sorts them, on disk if they are many. */
export function readByDeal(
  snapshot: Reader,
  schemas: readonly string[],
  guild: string,
  read: (deal: string, row: Row) => void,
): Promise<void> {
  const inEach = (select: (service: string) => RawBuilder<unknown>): RawBuilder<unknown> =>
    sql.join(schemas.map(select), sql` union all `);
  const ownId = sql`split_part(stream, '/', 3)`;
  const dealt = inEach(
    (service) => sql`
      select ${columnsOf(service)},
        case when ${within(`${guild}/exchange`)} then ${ownId} else (${SEARCHABLE} ->> 'exchange') collate "C" end as exchange
      from ${sql.id(service, 'events')} where ${within(guild)} and type <> 'StopMade'`,
  );
  const undos = inEach(
    (service) => sql`
      select ${ownId} as exchange, ${SEARCHABLE} #>> '{terms,undoes}' as undoes from ${sql.id(service, 'events')}
      where ${within(`${guild}/exchange`)} and type = 'ExchangeOpened' and data::text like '%"undoes"%'`,
  );
  const query = sql<Stored & { deal: string }>`
    select coalesce(undos.undoes, dealt.exchange) collate "C" as deal, service, stream, version, type, data
    from (${dealt}) dealt
    left join (select exchange, min(undoes) as undoes from (${undos}) opened group by exchange) undos using (exchange)
    where dealt.exchange is not null order by deal, stream, version`;
  return readEach(snapshot, query, (row, { deal }) => read(deal, row));
}

async function readEach<S extends Stored>(
  snapshot: Reader,
  query: RawBuilder<S>,
  read: (row: Row, stored: S) => void,
): Promise<void> {
  await sql`declare audited no scroll cursor for ${query}`.execute(snapshot);
  for (let more = true; more;) {
    const { rows } = await sql<S>`fetch ${sql.lit(PAGE)} from audited`.execute(snapshot);
    for (const stored of rows) {
      const { service, stream, version, type } = stored;
      const [, aggregate = '', ...id] = stream.split('/');
      const data = stored.data ?? (await dataOf(snapshot, stored));
      read({ service, aggregate, id: id.join('/'), version, type, data }, stored);
    }
    more = rows.length === PAGE;
  }
  await sql`close audited`.execute(snapshot);
}

async function dataOf(snapshot: Reader, { service, stream, version }: Stored): Promise<unknown> {
  const { rows } = await sql<{ data: unknown }>`
    select data from ${sql.id(service, 'events')} where stream = ${stream} and version = ${version}`.execute(snapshot);
  return rows[0]?.data;
}
