import { replay } from './aggregate';
import { content, define, findEntry, MAX_ENTRIES, retire } from './content';
import { inParts, pageOf } from './paging';

const things = content('things');
const edit = (key, definition, more = {}) => ({ key, name: key.toUpperCase(), definition, ...more });
const after = (catalogue, ...edits) => replay(things, define(catalogue, edits).events, catalogue);
const first = after(things.initial, edit('a', { x: 1, y: 2 }));
const retired = replay(things, [retire(first.get('a'))], first);

describe('content', () => {
  it('makes a revision only for a change', () => {
    expect(define(first, [edit('a', { y: 2, x: 1 })]).events).toEqual([]);
    expect(after(first, edit('a', { x: 9 })).get('a')).toMatchObject({ revision: 2, definition: { x: 9 } });
  });

  it.each([0, 2])('refuses every edit when one replaces revision %i and not the current one', (replaces) =>
    expect(define(first, [edit('b', {}), edit('a', {}, { replaces })])).toMatchObject({
      code: 'revision_conflict',
      details: { key: 'a', revision: 1 },
    }),
  );

  it('finds a retired entry only when asked to, and revives it when it is defined again', () => {
    expect(findEntry(retired, 'A', 'unknown')).toMatchObject({ code: 'unknown' });
    expect(findEntry(retired, 'A', 'unknown', { retired: true }).data).toMatchObject({ retired: true });
    expect(after(retired, edit('a', { x: 1, y: 2 })).get('a')).toMatchObject({ revision: 3, retired: false });
  });

  it('holds 10,000 entries, which can still be edited', () => {
    const full = after(things.initial, ...Array.from({ length: MAX_ENTRIES }, (_, n) => edit(`k${n}`, n)));
    expect(define(full, [edit('more', 0)])).toMatchObject({ code: 'too_many_entries' });
    expect(define(full, [edit('k1', 'changed')]).status).toBe('accepted');
  });
});

describe('paging', () => {
  it('gives each row once, in pages that fit a message', () => {
    const all = Array.from({ length: 25 }, (_, n) => String(n).padEnd(30_000));
    const pages = [pageOf(all, { limit: 10 })];
    while (pages.at(-1).next) pages.push(pageOf(all, { limit: 10, cursor: pages.at(-1).next }));
    expect(pages.map(({ rows }) => rows.length)).toEqual([6, 6, 6, 6, 1]);
    expect(pages.flatMap(({ rows }) => rows)).toEqual(all);
  });

  it('gives a row that is larger than a page a part of its own', () =>
    expect(inParts(['a', 'b'.repeat(300_000), 'c']).map((part) => part.length)).toEqual([1, 1, 1]));
});
