import {
  gatewaySettingsSchema,
  type NamedSettings,
  namedSettingsOf,
  type Settings,
  SETTINGS_KINDS,
  settingsSchema,
} from '@fragua/contracts';
import { type Answer, done, type GuildId, type Reply } from '@fragua/kernel';
import type { Call } from '@fragua/runtime';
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

/** A change of settings, as one part for each owner that it concerns. The caller has checked that the actor is an admin. */
export function settingsParts(gateway: Gateway, values: NamedSettings): Part<unknown>[] {
  const parts = SETTINGS_KINDS.flatMap((kind): Part<unknown>[] => {
    const own = kind.change.input.parse(values);
    return Object.keys(own).length > 0 ? [(caller) => gateway.call(kind.change, caller, own)] : [];
  });
  const own = ownSettings.parse(values);
  return Object.keys(own).length > 0
    ? [...parts, async (caller) => done(await gateway.settings.change(caller, own))]
    : parts;
}
