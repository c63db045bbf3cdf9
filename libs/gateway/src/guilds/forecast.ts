import { type Forecast, type ForecastOptions, forecastWorld, worldWith } from '@fragua/analysis';
import { refuse, type World } from '@fragua/contracts';
import { type Answer, done, type GuildId, type Language } from '@fragua/kernel';
import type { Gateway } from '../gateway';
import { inSlices, readProposal } from './review';
import { exportWorld } from './world';

export interface Forecasts {
  readonly forecast: Forecast;
  /** With a file: the guild's world as it is, while `forecast` is that world after importing the file. */
  readonly before?: Forecast;
}

const running = new WeakMap<Gateway, Set<GuildId>>();

export async function forecastGuild(
  gateway: Gateway,
  guild: GuildId,
  { language, file, ...options }: ForecastOptions & { language: Language; file?: Uint8Array | string },
): Promise<Answer<Forecasts>> {
  const guilds = running.get(gateway) ?? new Set();
  if (guilds.has(guild)) return refuse('forecast_running', {});
  running.set(gateway, guilds.add(guild));
  const now = gateway.clock.now();
  const play = (world: World): Promise<Forecast> => inSlices(forecastWorld(world, { ...options, now }));
  try {
    if (file === undefined) {
      const world = await exportWorld(gateway, guild);
      return world.status === 'refused' ? world : done({ forecast: await play(world.data) });
    }
    const proposal = await readProposal(gateway, guild, file, language);
    if (proposal.status === 'refused') return proposal;
    const { current, world } = proposal.data;
    return done({ forecast: await play(worldWith(current, world)), before: await play(current) });
  } finally {
    guilds.delete(guild);
  }
}
