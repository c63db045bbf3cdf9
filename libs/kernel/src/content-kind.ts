import { z } from 'zod';
import {
  activeEntries,
  type Content,
  content,
  define,
  type Entry,
  entrySchema,
  findEntry,
  findOfKind,
  namesOf,
  readCatalogue,
  retire,
} from './content';
import { changeContent } from './content-changes';
import type { ContentDescriptor } from './content-descriptor';
import { type ContractFor, Contracts } from './contract';
import { done } from './decision';
import { type Named, namedSchema, typedNameSchema } from './names';
import { type Page, pageFields, pageOf, type Paging, pagingFields } from './paging';
import { type RevisionContracts, revisionContracts, revisionHandlers } from './revisions';
import { handle, type Handler } from './service';

interface Edits<T> {
  edits: { definition: T; replaces?: number }[];
}

export interface Defined {
  added: number;
  updated: number;
  unchanged: number;
}

type Listing = Paging & { retired: boolean };
type Search = { text: string; limit: number };

/** A descriptor with its stream, and the contracts by which it is edited and read. They are the same for every kind. */
export interface ContentKind<T = unknown, Name extends string = string, Written = unknown>
  extends ContentDescriptor<T, Name, Written>, RevisionContracts {
  readonly kind: 'content';
  readonly section: `${Name}s`;
  readonly stream: Content<T>;
  readonly unknownCode: string;
  readonly define: ContractFor<Edits<T>, Defined, Edits<unknown>>;
  readonly retire: ContractFor<{ name: string }, Entry<T>>;
  readonly get: ContractFor<{ name: string }, Entry<T>>;
  readonly list: ContractFor<Listing, Page<Entry<T>> & { total: number }, Partial<Listing>>;
  readonly search: ContractFor<Search, { matches: (Named & { twin?: true })[] }, Partial<Search>>;
}

export function contentKind<T, const Name extends string, Written>(
  descriptor: ContentDescriptor<T, Name, Written>,
): ContentKind<T, Name, Written> {
  const { name: thing, owner: service, schema: definition } = descriptor;
  const contracts = new Contracts(service);
  const noun = thing.charAt(0).toUpperCase() + thing.slice(1);
  const unknownCode = `unknown_${thing}`;
  const entry = entrySchema(definition);
  const byName = {
    access: 'admin',
    right: 'content',
    input: z.object({ name: typedNameSchema }),
    reply: entry,
    refusals: [unknownCode, 'ambiguous'],
  } as const;
  const replaces = z
    .int()
    .min(0)
    .optional()
    .describe('The revision that this edit replaces, 0 for a new entry. Left out, any.');
  return {
    ...descriptor,
    kind: 'content',
    section: `${thing}s`,
    stream: content(`${thing}s`, definition, descriptor.upgrade),
    unknownCode,
    ...revisionContracts(service, noun, definition),
    define: contracts.command(`define${noun}s`, {
      summary: `Adds or updates ${thing}s, all or none.`,
      access: 'admin',
      right: 'content',
      input: z.object({ edits: z.array(z.object({ definition, replaces })) }),
      reply: z.object({ added: z.int(), updated: z.int(), unchanged: z.int() }),
      refusals: ['revision_conflict', 'too_many_entries', 'world_full', 'role_forbidden'],
    }),
    retire: contracts.command(`retire${noun}`, {
      summary: `Retires one ${thing}. Defining it again brings it back.`,
      ...byName,
    }),
    get: contracts.query(`get${noun}`, {
      summary: `Finds one ${thing} by key or name, retired or not.`,
      ...byName,
      access: 'guild',
    }),
    list: contracts.query(`list${noun}s`, {
      summary: `Lists the ${thing}s as defined.`,
      access: 'guild',
      input: z.object({
        ...pagingFields,
        retired: z.boolean().default(false).describe('Whether to include retired ones.'),
      }),
      reply: z.object({ ...pageFields(entry), total: z.int() }),
    }),
    search: contracts.query(`search${noun}s`, {
      summary: `Completes a partly typed ${thing} name.`,
      access: 'guild',
      input: z.object({ text: z.string().max(200).default(''), limit: z.int().min(1).max(100).default(25) }),
      reply: z.object({
        matches: z.array(
          namedSchema.extend({ twin: z.literal(true).optional().describe('Its name alone may be taken for another.') }),
        ),
      }),
    }),
  };
}

export function contentHandlers<T>(kind: ContentKind<T>): Handler[] {
  const aggregate = kind.stream;
  return [
    ...revisionHandlers(kind, aggregate),
    handle(kind.define, async (work, { edits }) => {
      const before = await readCatalogue(work, aggregate);
      const named = edits.map((edit) => ({ ...edit, ...kind.identify(edit.definition) }));
      const decision = define(kind.section, before, named, work.actor.player, kind.maxEntries);
      if (decision.status === 'refused') return decision;
      await changeContent(work, aggregate, ...decision.events);
      const changed = decision.events.flatMap((event) => (event.type === 'ContentDefined' ? event.entries : []));
      const added = changed.filter(({ key }) => before.get(key)?.retired !== false).length;
      return done({ added, updated: changed.length - added, unchanged: edits.length - changed.length });
    }),
    handle(kind.retire, async (work, { name }) => {
      const found = findOfKind(kind, await readCatalogue(work, aggregate), name);
      if (found.status === 'refused') return found;
      const after = await changeContent(work, aggregate, retire(found.data, work.actor.player));
      return findEntry(after, found.data.key, kind.unknownCode, { retired: true });
    }),
    handle(kind.get, async (work, { name }) =>
      findOfKind(kind, await readCatalogue(work, aggregate), name, { retired: true }),
    ),
    handle(kind.list, async (work, { retired, ...paging }) => {
      const catalogue = await readCatalogue(work, aggregate);
      return done(pageOf(retired ? [...catalogue.values()] : activeEntries(catalogue), paging));
    }),
    handle(kind.search, async (work, { text, limit }) => {
      const names = namesOf(await readCatalogue(work, aggregate)).active;
      const matches = names
        .complete(text, limit)
        .map(({ key, name }) => ({ key, name, ...(names.hasTwin({ key, name }) && { twin: true as const }) }));
      return done({ matches });
    }),
  ];
}
