import {
  gatewaySettingsSchema,
  type NamedSettings,
  namedSettingsOf,
  progressSettingsSchema,
  type Settings,
  SETTINGS_KINDS,
  settingsSchema,
} from '@fragua/contracts';
import { type Answer, done, type GuildId, type Reply, type ServiceName } from '@fragua/kernel';
import type { Call } from '@fragua/runtime';
import type { z } from 'zod';
import type { Gateway } from './gateway';

const ownSettings = namedSettingsOf(gatewaySettingsSchema);

/** One command of several that together make a change. It is handed an id of its own. */
export type Part<T> = (caller: Call) => Promise<Reply<T>>;

/** Every setting of a guild, gathered from those who own them. */
export async function readAllSettings(gateway: Gateway, guild: GuildId): Promise<Answer<Settings>> {
  const all = { ...(await gateway.settings.of(guild)) };
  for (const answer of await Promise.all(SETTINGS_KINDS.map((kind) => gateway.ask(kind.get, guild, {})))) {
    if (answer.status === 'refused') return answer;
    Object.assign(all, answer.data);
  }
  return done(settingsSchema.parse(all));
}

/** The game plays on without this service, so what merely lists its things goes on without them while it is down. */
export function isDispensable(service: ServiceName): boolean {
  return service === 'progress';
}

const dispensable = namedSettingsOf(progressSettingsSchema);
export const settingsAtHandSchema = settingsSchema.extend(dispensable.shape);
export type SettingsAtHand = z.infer<typeof settingsAtHandSchema>;

/** As `readAllSettings`, less those of a dispensable service that is down. */
export async function readSettingsAtHand(gateway: Gateway, guild: GuildId): Promise<Answer<SettingsAtHand>> {
  const all = { ...(await gateway.settings.of(guild)) };
  const asked = SETTINGS_KINDS.map(async (kind) => [kind.owner, await gateway.ask(kind.get, guild, {})] as const);
  for (const [owner, answer] of await Promise.all(asked)) {
    if (answer.status === 'done') Object.assign(all, answer.data);
    else if (!isDispensable(owner)) return answer;
  }
  return done(settingsAtHandSchema.parse(all));
}

/** A change of settings, as one part for each owner that it concerns. */
export function settingsParts(gateway: Gateway, values: NamedSettings): Part<unknown>[] {
  const parts = SETTINGS_KINDS.flatMap((kind): Part<unknown>[] => {
    const own = kind.change.input.parse(values);
    return Object.keys(own).length > 0 ? [(caller) => gateway.call(kind.change, caller, own)] : [];
  });
  const own = ownSettings.parse(values);
  return Object.keys(own).length > 0
    ? [...parts, async (caller) => (await gateway.settings.change(caller, own)) ?? done(undefined)]
    : parts;
}
