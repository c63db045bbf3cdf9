import { z } from 'zod';
import { type Aggregate, type EventOf, storedEvent } from './aggregate';
import { sameJson, WHOLE_GUILD } from './content';
import { type ContractFor, Contracts, type PublicEvent } from './contract';
import { done } from './decision';
import { bySchema, type ServiceName } from './ids';
import { handle, type Handler } from './service';
import type { Work } from './work';

/** The contracts by which one service's settings are read and changed. */
export interface SettingsKind<T extends object = object> {
  readonly kind: 'settings';
  readonly owner: ServiceName;
  readonly defaults: T;
  readonly get: ContractFor<object, T>;
  readonly change: ContractFor<Partial<T>, T, unknown>;
}

/** @param some the same fields as `whole`, each optional and without its default */
export function settingsKind<T extends object>(
  service: ServiceName,
  whole: z.ZodType<T>,
  some: z.ZodType<Partial<NoInfer<T>>>,
): SettingsKind<T> {
  const contracts = new Contracts(service);
  return {
    kind: 'settings',
    owner: service,
    defaults: whole.parse({}),
    get: contracts.query('settings', {
      summary: `The guild's ${service} settings.`,
      access: 'guild',
      input: z.object({}),
      reply: whole,
    }),
    change: contracts.command('changeSettings', {
      summary: `Changes the ${service} settings named.`,
      access: 'admin',
      right: 'content',
      input: some,
      reply: whole,
    }),
  };
}

const settingsEvents = [storedEvent('SettingsChanged', { values: z.looseObject({}), by: bySchema })];

const settingsChangeSchema = z.object({
  changes: z.array(z.object({ name: z.string(), from: z.unknown(), to: z.unknown() })),
  by: bySchema,
});

export const settingsChanged: PublicEvent<typeof settingsChangeSchema> = {
  kind: 'event',
  service: 'any',
  name: 'settings_changed',
  version: 1,
  summary: 'Settings were changed. There is one event for each owner of those that were.',
  data: settingsChangeSchema,
  staff: true,
};

/** Those of the values that differ from the ones in force. */
export function settingChanges(current: object, values: object): z.infer<typeof settingsChangeSchema>['changes'] {
  const before = new Map<string, unknown>(Object.entries(current));
  return Object.entries(values)
    .map(([name, to]: [string, unknown]) => ({ name, from: before.get(name), to }))
    .filter(({ from, to }) => to !== undefined && !sameJson(from, to));
}

/** Holds only what admins have set. */
export const guildSettings: Aggregate<object, EventOf<typeof settingsEvents>> = {
  name: 'settings',
  events: settingsEvents,
  initial: {},
  evolve: (state, { values }) => ({ ...state, ...values }),
};

export async function readSettings<T extends object>(work: Work, kind: SettingsKind<T>): Promise<T> {
  return { ...kind.defaults, ...(await work.read(guildSettings, WHOLE_GUILD)) };
}

export function settingsHandlers<T extends object>(kind: SettingsKind<T>): Handler[] {
  return [
    handle(kind.get, async (work) => done(await readSettings(work, kind))),
    handle(kind.change, async (work, values) => {
      const stream = await work.load(guildSettings, WHOLE_GUILD);
      const changes = settingChanges(await readSettings(work, kind), values);
      const by = work.actor.player;
      if (changes.length > 0) {
        stream.append({ type: 'SettingsChanged', values: { ...values }, by });
        work.announce(settingsChanged, { changes, by });
      }
      return done(await readSettings(work, kind));
    }),
  ];
}
