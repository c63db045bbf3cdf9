import { done, pageOf } from '@fragua/kernel';
import fc from 'fast-check';
import { pageWithout, withoutPlayers } from './present-rows';

const boardOf = (length) => Array.from({ length }, (_, place) => ({ player: `p${place}` }));
const reading = (board) => async (paging) => done(pageOf(board, paging));

it('gives any page of a board as if the absent had never been on it', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(40), fc.array(fc.nat(45)), fc.array(fc.nat(50)), async (length, gone, starts) => {
      const absent = new Set(gone.map((place) => `p${place}`));
      const left = boardOf(length).filter(({ player }) => !absent.has(player));
      const read = withoutPlayers(reading(boardOf(length)), absent);
      for (const start of starts) {
        const paging = { cursor: String(start), limit: 5 };
        const { rows, next } = pageOf(left, paging);
        expect((await read(paging)).data).toMatchObject({ rows, next });
      }
    }),
    { seed: 1 },
  ));

it('reads only the top of a vast board to find a page far down', async () => {
  const ask = jest.fn(reading(boardOf(50_000)));
  const { data } = await withoutPlayers(ask, new Set(['p3', 'nobody']))({ cursor: '40000', limit: 1 });
  expect([data.rows, ask.mock.calls.length]).toEqual([[{ player: 'p40001' }], 11]);
});

it("gives every row that is left once, in full pages, to a caller who follows the service's cursors", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(40), fc.array(fc.nat(45)), fc.integer({ min: 1, max: 6 }), async (length, gone, limit) => {
      const absent = new Set(gone.map((place) => `p${place}`));
      const ask = async (paging) => {
        const { rows, next } = pageOf(boardOf(length), { ...paging, cursor: paging.cursor.split(':')[0] });
        return done({ rows, next: next && `${next}:key` });
      };
      const rows = [];
      for (let cursor; cursor !== null;) {
        const { data } = await pageWithout(ask, absent, { cursor, limit });
        if (data.next !== null) expect(data.rows).toHaveLength(limit);
        rows.push(...data.rows);
        cursor = data.next;
      }
      expect(rows).toEqual(boardOf(length).filter(({ player }) => !absent.has(player)));
    }),
    { seed: 1 },
  ));

it('leaves out someone who is too far down to have been looked for', async () => {
  const { data } = await withoutPlayers(reading(boardOf(9000)), new Set(['p8001']))({ cursor: '8000', limit: 3 });
  expect(data).toEqual({ rows: [{ player: 'p8000' }, { player: 'p8002' }], next: '8003' });
});
