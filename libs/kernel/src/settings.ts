import { z } from 'zod';
import type { Aggregate } from './aggregate';
import { sameJson, WHOLE_GUILD } from './content';
import { type ContractFor, Contracts } from './contract';
import { done } from './decision';
import type { PlayerId, ServiceName } from './ids';
import { handle, type Handler } from './service';
import type { Work } from './work';

/** The contracts by which one service's settings are read and changed. */
export interface SettingsKind<T extends object = object> {
  readonly kind: 'settings';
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
      input: some,
      reply: whole,
    }),
  };
}

interface SettingsChanged {
  readonly type: 'SettingsChanged';
  readonly values: object;
  readonly by?: PlayerId;
}

/** Holds only what admins have set. */
export const guildSettings: Aggregate<object, SettingsChanged> = {
  name: 'settings',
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
      const current = await readSettings(work, kind);
      if (!sameJson({ ...current, ...values }, current))
        stream.append({ type: 'SettingsChanged', values, by: work.actor.player });
      return done(await readSettings(work, kind));
    }),
  ];
}
