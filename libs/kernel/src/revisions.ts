import { z } from 'zod';
import {
  type Content,
  define,
  type Entry,
  findOfKind,
  type Lookup,
  readCatalogue,
  retire,
  type RevisionRow,
  revisions,
} from './content';
import { changeContent } from './content-changes';
import { type ContractFor, Contracts } from './contract';
import { type Answer, done, refusal } from './decision';
import { type Difference, differences, differenceSchema } from './difference';
import { playerSchema, type ServiceName } from './ids';
import { namedSchema, typedNameSchema } from './names';
import { fitting, type Page, pageFields, pageOfProjection, type Paging, pagingFields } from './paging';
import { handle, type Handler } from './service';
import type { Work } from './work';

const MAX_DIFFERENCES = 500;
/** A revision's row holds its whole definition, which a list does not show. */
const ROWS_AT_A_TIME = 25;

const revisionSchema = namedSchema.extend({
  revision: z.int(),
  retired: z.boolean(),
  at: z.number(),
  by: playerSchema.optional().describe('Absent when a program made it.'),
});
export type Revision = z.infer<typeof revisionSchema>;

export interface Compared extends Revision {
  definition: unknown;
  changes: Difference[];
  latest: number;
  returning: Difference[];
}

type Listing = Paging & { name?: string };
type Which = { name: string; revision: number };

/** The contracts by which the past of one kind of content is read, and returned to. */
export interface RevisionContracts {
  readonly revisions: ContractFor<Listing, Page<Revision>, Partial<Listing>>;
  readonly revision: ContractFor<Which, Compared>;
  readonly revert: ContractFor<Which & { replaces?: number }, { key: string; revision: number; changed: boolean }>;
}

export function revisionContracts(service: ServiceName, noun: string, definition: z.ZodType): RevisionContracts {
  const contracts = new Contracts(service);
  const thing = noun.toLowerCase();
  const refusals = [`unknown_${thing}`, 'ambiguous'];
  const which = z.object({ name: typedNameSchema, revision: z.int().min(1) });
  return {
    revisions: contracts.query(`list${noun}Revisions`, {
      summary: `Who changed which ${thing} and when, the latest first.`,
      access: 'admin',
      right: 'either',
      input: z.object({ name: typedNameSchema.optional().describe('Only this one.'), ...pagingFields }),
      reply: z.object(pageFields(revisionSchema)),
      refusals,
    }),
    revision: contracts.query(`get${noun}Revision`, {
      summary: `One revision of one ${thing}, with up to ${MAX_DIFFERENCES} of its differences.`,
      access: 'admin',
      right: 'either',
      input: which,
      reply: revisionSchema.extend({
        definition,
        changes: z.array(differenceSchema).describe('From the revision before it.'),
        latest: z.int().describe('The revision in force.'),
        returning: z.array(differenceSchema).describe('What a return to it would change today.'),
      }),
      refusals: [...refusals, 'unknown_revision'],
    }),
    revert: contracts.command(`revert${noun}`, {
      summary: `Makes one ${thing} what it was at an earlier revision, as a new revision.`,
      access: 'admin',
      right: 'content',
      input: which.extend({ replaces: z.int().optional().describe('Refuses unless this revision is the latest.') }),
      reply: z.object({ key: z.string(), revision: z.int(), changed: z.boolean() }),
      refusals: [
        ...refusals,
        'unknown_revision',
        'revision_conflict',
        'too_many_entries',
        'world_full',
        'role_forbidden',
      ],
    }),
  };
}

function between(before: Entry<unknown>, after: Entry<unknown>): Difference[] {
  const retirement = differences({ retired: before.retired }, { retired: after.retired });
  return [...retirement, ...differences(before.definition, after.definition)].slice(0, MAX_DIFFERENCES);
}

export function revisionHandlers<T>(
  kind: RevisionContracts & Lookup & { readonly maxEntries?: number; upgrade?(definition: T): T },
  aggregate: Content<T>,
): Handler[] {
  const history = revisions<T>(aggregate.name);
  const find = async (work: Work, name: string): Promise<Answer<Entry<T>>> =>
    findOfKind(kind, await readCatalogue(work, aggregate), name, { retired: true });

  const upgraded = ({ upToDate, ...row }: RevisionRow<T>): RevisionRow<T> =>
    upToDate || !kind.upgrade ? row : { ...row, definition: kind.upgrade(row.definition) };

  /** A revision's row never changes once it is written, so even a command may rest on it. */
  async function lookBack(
    work: Work,
    { name, revision }: Which,
  ): Promise<Answer<{ current: Entry<T>; then: Entry<T> & Revision; before?: Entry<T> }>> {
    const current = await find(work, name);
    if (current.status === 'refused') return current;
    const { key, revision: latest } = current.data;
    const [then, before] = await work.list(history, { group: key, after: { rank: revision + 1, key: '' }, limit: 2 });
    return then?.rank === revision
      ? done({ current: current.data, then: upgraded(then.data), before: before && upgraded(before.data) })
      : refusal('unknown_revision', { key, revision, latest });
  }

  return [
    handle(kind.revisions, async (work, { name, ...paging }) => {
      const found = name === undefined ? undefined : await find(work, name);
      if (found?.status === 'refused') return found;
      const which = found ? found.data.key : { prefix: '' };
      const rows: Revision[] = [];
      let { cursor } = paging;
      do {
        const limit = Math.min(ROWS_AT_A_TIME, paging.limit - rows.length);
        const page = await pageOfProjection(work, history, which, { cursor, limit });
        rows.push(...page.rows.map(({ data }) => revisionSchema.parse(data)));
        cursor = page.next ?? undefined;
      } while (cursor !== undefined && rows.length < paging.limit);
      return done({ rows, next: cursor ?? null });
    }),

    handle(kind.revision, async (work, which) => {
      const found = await lookBack(work, which);
      if (found.status === 'refused') return found;
      const { current, then, before } = found.data;
      const changes = fitting(before ? between(before, then) : [], then, 2);
      const returning = fitting(between(current, then), then, 2);
      return done({ ...then, changes, latest: current.revision, returning });
    }),

    handle(kind.revert, async (work, { replaces, ...which }) => {
      const found = await lookBack(work, which);
      if (found.status === 'refused') return found;
      const { current, then } = found.data;
      const { key, revision } = current;
      if ((replaces ?? revision) !== revision) return refusal('revision_conflict', { key, revision });
      if (between(current, then).length === 0) return done({ key, revision, changed: false });

      const by = work.actor.player;
      let catalogue = await readCatalogue(work, aggregate);
      const entry = (): Entry<T> => catalogue.get(key) ?? current;
      const decision = define(
        aggregate.name,
        catalogue,
        [{ key, name: then.name, definition: then.definition }],
        by,
        kind.maxEntries,
      );
      if (decision.status === 'refused') return decision;
      catalogue = await changeContent(work, aggregate, ...decision.events);
      if (then.retired) catalogue = await changeContent(work, aggregate, retire(entry(), by));
      return done({ key, revision: entry().revision, changed: true });
    }),
  ];
}
