import { amountSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { MAX_BODY_NESTING, parseJson } from './body';
import { Shape } from './shape';

describe('a query string', () => {
  const shape = Shape.of(
    z.object({
      name: z.string(),
      level: z.int().optional(),
      retired: z.boolean().default(false),
      amount: amountSchema,
      tiers: z.array(z.int()),
      range: z.object({ from: z.int() }),
    }),
  );

  it.each([
    [{ name: '12' }, { name: '12' }],
    [{ name: 'true' }, { name: 'true' }],
    [{ level: '-3' }, { level: -3 }],
    [{ level: '' }, { level: '' }],
    [{ level: '0x10' }, { level: '0x10' }],
    [{ retired: 'false' }, { retired: false }],
    [{ retired: 'no' }, { retired: 'no' }],
    [{ amount: '5' }, { amount: 5 }],
    [{ amount: 'half' }, { amount: 'half' }],
    [{ tiers: '1' }, { tiers: [1] }],
    [{ tiers: ['1', '2'] }, { tiers: [1, 2] }],
    [{ range: '{"from":2}' }, { range: { from: 2 } }],
  ])('reads %j as %j', (query, input) => expect(shape.fromQuery(query)).toEqual(input));
});

describe('players in an input', () => {
  const swap = (user) => Promise.resolve(`<${user}>`);

  it('are swapped wherever they are marked, and nowhere else', async () => {
    const team = z.object({
      captain: playerSchema.describe('Who leads.').nullable(),
      get reserves() {
        return z.array(team).optional();
      },
    });
    const shape = Shape.of(
      z.object({
        note: z.string(),
        to: playerSchema.optional(),
        rivals: z.array(z.union([z.literal('computer'), playerSchema])),
        seats: z.record(z.string(), playerSchema),
        team,
      }),
    );
    const input = {
      note: 'ana',
      to: 'ana',
      rivals: ['computer', 'bea'],
      seats: { ana: 'cy' },
      team: { captain: null, reserves: [{ captain: 'dan' }] },
    };
    expect(await shape.withPlayers(input, swap)).toEqual({
      note: 'ana',
      to: '<ana>',
      rivals: ['computer', '<bea>'],
      seats: { ana: '<cy>' },
      team: { captain: null, reserves: [{ captain: '<dan>' }] },
    });
  });
});

describe('nesting', () => {
  const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);

  it('is allowed up to the limit', () => {
    expect(parseJson(nested(MAX_BODY_NESTING)).status).toBe('done');
    expect(parseJson(nested(MAX_BODY_NESTING + 1))).toMatchObject({ code: 'too_deep' });
  });

  it('is not counted inside strings, or across siblings', () => {
    const value = { text: `\\"${'['.repeat(100)}`, rows: Array(100).fill([]) };
    expect(parseJson(JSON.stringify(value))).toEqual({ status: 'done', data: value });
  });
});
