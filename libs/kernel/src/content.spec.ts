import { replay } from './aggregate';
import { content, define, findEntry, MAX_ENTRIES, retire } from './content';
import { MAX_CONTENT_SIZE, sizeOf } from './content-size';
import { inParts, pageOf } from './paging';

const things = content('things');
const edit = (key, definition, more = {}) => ({ key, name: key.toUpperCase(), definition, ...more });
const after = (catalogue, ...edits) => replay(things, define('things', catalogue, edits).events, catalogue);
const first = after(things.initial, edit('a', { x: 1, y: 2 }));
const retired = replay(things, [retire(first.get('a'))], first);

describe('content', () => {
  it('makes a revision only for a change', () => {
    expect(define('things', first, [edit('a', { y: 2, x: 1 })]).events).toEqual([]);
    expect(after(first, edit('a', { x: 9 })).get('a')).toMatchObject({ revision: 2, definition: { x: 9 } });
  });

  it.each([0, 2])('refuses every edit when one replaces revision %i and not the current one', (replaces) =>
    expect(define('things', first, [edit('b', {}), edit('a', {}, { replaces })])).toMatchObject({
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
    expect(define('things', full, [edit('more', 0)])).toMatchObject({ code: 'too_many_entries' });
    expect(define('things', full, [edit('k1', 'changed')]).status).toBe('accepted');
  });
});

describe('the size of content', () => {
  const text = (share) => 'x'.repeat(MAX_CONTENT_SIZE * share - sizeOf(''));
  const tried = (catalogue, ...edits) => define('things', catalogue, edits);
  const without = (catalogue, key) => replay(things, [retire(catalogue.get(key))], catalogue);
  const full = after(things.initial, edit('a', text(0.5)), edit('b', text(0.5)));

  it('counts empty objects by the memory that they take', () =>
    expect(sizeOf({ list: [{}, {}, 'abc', 1] })).toBe(64 + 4 + 64 + 2 * 64 + 11 + 8));

  it('may reach the limit and not pass it', () => {
    expect(tried(full, edit('c', 1))).toMatchObject({
      code: 'world_full',
      details: { section: 'things', size: MAX_CONTENT_SIZE + 8, limit: MAX_CONTENT_SIZE, withRetired: false },
    });
    expect(tried(full, edit('c', 1), edit('a', text(0.25))).status).toBe('accepted');
    expect(tried(without(full, 'a'), edit('c', text(0.5))).status).toBe('accepted');
  });

  it('counts retired entries against a second limit, until they are made smaller', () => {
    const again = after(without(without(full, 'a'), 'b'), edit('c', text(1)));
    const kept = without(again, 'c');
    expect(tried(kept, edit('d', 1))).toMatchObject({ code: 'world_full', details: { withRetired: true } });
    expect(tried(after(kept, edit('c', 1)), edit('d', 1)).status).toBe('accepted');
  });

  it('lets content that was stored over the limit be edited and shrunk, and not grow', () => {
    const entries = ['a', 'b', 'c'].map((key) => ({ ...edit(key, text(1)), revision: 1, retired: false }));
    const over = replay(things, [{ type: 'ContentDefined', entries }]);
    expect(tried(over, edit('a', text(1).toUpperCase())).status).toBe('accepted');
    expect(tried(over, edit('d', 1)).code).toBe('world_full');
    const under = after(after(without(over, 'c'), edit('a', 1)), edit('b', 1));
    expect(tried(under, edit('d', 1)).status).toBe('accepted');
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
