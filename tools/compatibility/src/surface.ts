import { PUBLIC_EVENTS, REFUSALS, settingsSchema } from '@fragua/contracts';
import { COMMANDS, gatewayConfigSchema, routeTable } from '@fragua/gateway';
import { wordingOf } from '@fragua/gateway/chat';
import { Bearer, OPEN_ROUTES, statusOf } from '@fragua/gateway/http';
import { type Aggregate, LANGUAGES } from '@fragua/kernel';
import type { Command } from 'commander';
// eslint-disable-next-line @nx/enforce-module-boundaries -- the command line is part of the surface, and only its app knows it
import { createProgram } from '../../../apps/cli/src/program';
import { AGGREGATES } from './event-types';
import { type Fields, fieldsOf, literal, REQUIRED } from './fields';
import type { Surface } from './losses';

type Entry = [name: string, fields: Fields];

const BEARERS = [
  ['operator', null],
  ['admin', null],
  ['admin', 'user'],
  ['read', null],
  ['player', 'user'],
] as const;

export function currentSurface(): Surface {
  return Object.fromEntries([
    ...routes(),
    ...COMMANDS.commands.map(chatEntry),
    ...cliEntries(createProgram()),
    ...Object.entries(settingsSchema.shape).map(([name, type]): Entry => [`setting ${name}`, fieldsOf('takes', type)]),
    ['environment', fieldsOf('takes', gatewayConfigSchema)],
    ...Object.entries(REFUSALS).map(([code, details]): Entry => [
      `refusal ${code}`,
      { status: [literal(statusOf(code))], ...fieldsOf('gives', details) },
    ]),
    ...AGGREGATES.flatMap(storedEntries),
    ...PUBLIC_EVENTS.map(({ name, version, data }): Entry => [`event ${name}.v${version}`, fieldsOf('gives', data)]),
  ]);
}

/** What was stored must stay readable, so a shape may only take more. One that replaces it is an entry of its own. */
function storedEntries({ name, events, formerEvents = [] }: Aggregate): Entry[] {
  return events.flatMap((event) => {
    const type = event.shape.type.value;
    return [...formerEvents.filter(({ shape }) => shape.type.value === type), event].map((shape, place): Entry => [
      `stored ${name}/${type}${place > 0 ? ` ${place + 1}` : ''}`,
      fieldsOf('takes', shape),
    ]);
  });
}

function routes(): Entry[] {
  const open = OPEN_ROUTES.map(({ method, path, reply }): Entry => [
    `route ${method} ${path}`,
    fieldsOf('gives', reply),
  ]);
  const guarded = routeTable().map(({ id, method, path, access, right, input, reply }): Entry => {
    const admitted = BEARERS.filter(([scope, user]) => {
      const grant = { id: '', scope, guild: 'guild', user, player: user, expiresAt: null, madeBy: null };
      return !new Bearer(grant, '').barredFrom(access, 'guild', user ?? undefined, right);
    });
    const tokens = admitted.map(([scope, user]) => literal(user && scope === 'admin' ? 'admin with a user' : scope));
    const fields = { ...fieldsOf('takes', input), ...fieldsOf('gives', reply) };
    return [`route ${method} ${path}`, { operation: [literal(id)], 'takes tokens': tokens, ...fields }];
  });
  return [...open, ...guarded];
}

/** Buttons in old messages name commands and arguments by their ids, so those count as well as what people type. */
function chatEntry(command: (typeof COMMANDS.commands)[number]): Entry {
  const wordings = LANGUAGES.flatMap((language) => wordingOf(command, language) ?? []);
  const fields: Fields = {
    takes: ['object'],
    'takes names': literals(wordings.flatMap(({ name, aliases = [] }) => [name, ...aliases])),
    'takes speakers': literals(command.admin ? ['admin'] : ['admin', 'player']),
  };
  for (const [id, { kind, required, choices }] of Object.entries(command.args)) {
    const forms = literals(choices ? Object.entries(choices).flat(2) : [kind]);
    fields[`takes.${id}`] = required ? [...forms, REQUIRED] : forms;
    fields[`takes.${id}.names`] = literals(wordings.flatMap(({ args }) => args[id]?.[0] ?? []));
  }
  return [`chat ${command.id}`, fields];
}

export function cliEntries(command: Command, above: string = 'cli'): Entry[] {
  const name = `${above} ${command.name()}`;
  const fields: Fields = { takes: ['object'], 'takes names': literals([command.name(), ...command.aliases()]) };
  const add = (key: string, required: boolean, type: string, choices?: string[]): void => {
    fields[`takes.${key}`] = [...(choices ? literals(choices) : [type]), ...(required ? [REQUIRED] : [])];
  };
  command.registeredArguments.forEach(({ required, argChoices }, place) =>
    add(`argument ${place + 1}`, required, 'string', argChoices),
  );
  for (const option of command.options) {
    const type = option.isBoolean() || option.negate ? 'boolean' : 'string';
    add(
      option.long ?? option.short ?? '',
      option.mandatory && option.defaultValue === undefined,
      type,
      option.argChoices,
    );
    if (option.long && option.short) add(option.short, false, type, option.argChoices);
  }
  return [[name, fields], ...command.commands.flatMap((below) => cliEntries(below, name))];
}

function literals(words: readonly string[]): string[] {
  return [...new Set(words)].map(literal);
}
