import type { PGlite, Results } from '@electric-sql/pglite';
import { MAX_PREPARED } from './statement';

type Library = Pick<typeof import('@electric-sql/pglite'), 'parse' | 'protocol'>;

interface Prepared {
  readonly name: string;
  /** The type that Postgres chose for each parameter. */
  readonly types: readonly number[];
}

/**
 * Runs statements on PGlite, parsing and planning each only once. Its own `query` does both every time, and enters the
 * database six times for it. Callers must take turns.
 */
export class PgliteStatements {
  private readonly prepared = new Map<string, Prepared>();

  constructor(
    private readonly pglite: PGlite,
    private readonly library: Library,
  ) {}

  async run<R>(text: string, parameters: readonly unknown[]): Promise<Results<R>> {
    const worthKeeping = parameters.length > 0 && this.prepared.size < MAX_PREPARED;
    const prepared = this.prepared.get(text) ?? (worthKeeping ? await this.prepare(text) : undefined);
    if (!prepared) return this.pglite.query<R>(text, [...parameters]);

    const { serialize } = this.library.protocol;
    const values = parameters.map((value, at) => this.written(value, prepared.types[at]));
    const answer = await this.send(
      serialize.bind({ statement: prepared.name, values }),
      serialize.describe({ type: 'P' }),
      serialize.execute({}),
    );
    return this.library.parse.parseResults(answer, this.pglite.parsers)[0] as Results<R>;
  }

  private async prepare(text: string): Promise<Prepared> {
    const { serialize } = this.library.protocol;
    const name = `fragua_${this.prepared.size}`;
    const answer = await this.send(
      // An earlier attempt may have taken the name before it failed. Closing an unknown name is no error.
      serialize.close({ type: 'S', name }),
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const prepared = { name, types: this.library.parse.parseDescribeStatementResults(answer) };
    this.prepared.set(text, prepared);
    return prepared;
  }

  private written(value: unknown, type: number | undefined): string | null {
    if (value === null || value === undefined) return null;
    return (this.pglite.serializers[type ?? 0] ?? String)(value);
  }

  private send(...messages: Uint8Array[]): ReturnType<PGlite['execProtocolStream']> {
    return this.pglite.execProtocolStream(Buffer.concat([...messages, this.library.protocol.serialize.sync()]));
  }
}
