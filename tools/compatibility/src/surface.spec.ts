import { Command } from 'commander';
import { z } from 'zod';
import { fieldsOf } from './fields';
import { lossesBetween } from './losses';
import { recordedSurface } from './record';
import { cliEntries, currentSurface } from './surface';

describe('the public surface', () => {
  const [recorded, current] = [recordedSurface(), currentSurface()];

  it('has lost nothing since it was recorded', () => expect(lossesBetween(recorded, current)).toEqual([]));

  const without = (forms, form) => forms.filter((each) => each !== form);
  const WALLET = 'route GET /v1/guilds/{guild}/players/{user}/wallet';
  it.each([
    [WALLET],
    ['chat buy'],
    ['cli fragua backup'],
    ['setting dailyCoins'],
    ['refusal sold_out'],
    ['event purchase_made.v1'],
    ['cli fragua start', 'takes.--port'],
    ['environment', 'takes.DISCORD_TOKEN'],
    ['event payment_made.v1', 'gives.goods'],
    ['chat buy', 'takes names', (names) => without(names, '="comprar"'), 'no longer takes ="comprar"'],
    ['chat buy', 'takes speakers', () => ['="admin"'], 'no longer takes ="player"'],
    ['chat buy', 'takes.quantity', (forms) => [...forms, 'required'], 'is now required'],
    [WALLET, 'takes tokens', (tokens) => without(tokens, '="read"'), 'no longer takes ="read"'],
    ['setting maxJobs', 'takes', () => ['integer 1..5'], 'no longer takes integer 1..25'],
    ['refusal sold_out', 'status', () => ['=400'], 'is never 409 any more'],
  ])('would be found to have lost part of %s', (...row) => {
    const [name, path, change, loss = 'was removed'] = row;
    const changed = structuredClone(current);
    if (change) changed[name][path] = change(changed[name][path]);
    else Reflect.deleteProperty(path ? changed[name] : changed, path ?? name);
    expect(lossesBetween(recorded, changed)).toEqual([path ? `${name}: ${path} ${loss}` : `${name} ${loss}`]);
  });
});

describe('a change of a schema', () => {
  const losses = (direction, before, now) =>
    lossesBetween({ x: fieldsOf(direction, z.object(before)) }, { x: fieldsOf(direction, z.object(now)) });
  const [text, int] = [z.string(), z.int()];

  it.each([
    ['takes', { a: int }, {}, 'takes.a was removed'],
    ['takes', {}, { a: int }, 'takes.a is new and required'],
    ['takes', { a: int.default(1) }, { a: int }, 'takes.a is now required'],
    ['takes', { a: z.number() }, { a: int }, 'takes.a no longer takes number'],
    ['takes', { a: int.min(0) }, { a: int.min(1) }, 'takes.a no longer takes integer 0..'],
    [
      'takes',
      { a: z.number().min(0.5).max(9) },
      { a: z.number().min(0.5).max(8.5) },
      'takes.a no longer takes number 0.5..9',
    ],
    ['takes', { a: text }, { a: text.regex(/^a/) }, 'takes.a no longer takes string'],
    ['takes', { a: z.enum(['x', 'y']) }, { a: z.enum(['x']) }, 'takes.a no longer takes ="y"'],
    ['takes', { a: z.union([int, text]) }, { a: int }, 'takes.a no longer takes string'],
    ['takes', { a: z.object({}) }, { a: z.strictObject({}) }, 'takes.a now refuses unknown fields'],
    ['takes', { a: z.record(text, int) }, { a: z.record(text, int.max(9)) }, 'takes.a.* no longer takes integer'],
    ['gives', { a: z.array(z.object({ b: int })) }, { a: z.array(z.object({})) }, 'gives.a.[].b was removed'],
    ['gives', { a: int }, { a: int.optional() }, 'gives.a may now be missing'],
    ['gives', { a: int }, { a: int.nullable() }, 'gives.a may now be null'],
    ['gives', { a: int }, { a: text }, 'gives.a may now be string'],
    ['gives', { a: z.enum(['x', 'y']) }, { a: z.enum(['x']) }, 'gives.a is never "y" any more'],
  ])('is a loss: %#', (direction, before, now, loss) => expect(losses(direction, before, now)).toEqual([`x: ${loss}`]));

  it.each([
    ['takes', {}, { a: z.object({ b: int }).optional() }],
    ['takes', { a: int }, { a: z.number().optional() }],
    ['takes', { a: text.max(5) }, { a: text.max(9) }],
    ['takes', { a: z.enum(['x']) }, { a: text.min(1).regex(/^[a-z]$/) }],
    ['takes', { a: int }, { a: z.union([int, z.object({ b: int })]) }],
    ['gives', {}, { a: int }],
    ['gives', { a: int.optional() }, { a: int }],
    ['gives', { a: z.enum(['x']) }, { a: z.enum(['x', 'y']) }],
  ])('is no loss: %#', (direction, before, now) => expect(losses(direction, before, now)).toEqual([]));
});

it('takes a new flag or command for an addition, unless it must be given', () => {
  const cli = (change) => Object.fromEntries(cliEntries(change(new Command('go').option('--fast'))));
  const losses = (change) =>
    lossesBetween(
      cli((command) => command),
      cli(change),
    );
  expect(losses((command) => command.option('--far <n>').addCommand(new Command('on')))).toEqual([]);
  expect(losses((command) => command.requiredOption('--far <n>'))).toEqual(['cli go: takes.--far is new and required']);
  expect(losses((command) => command.argument('<where>'))).toEqual(['cli go: takes.argument 1 is new and required']);
});
