import { type Forecast, type ForecastOptions, forecastWorld, worldWith } from '@fragua/analysis';
import { refuse, type World } from '@fragua/contracts';
import type { Gateway } from '@fragua/gateway/core';
import { type Answer, done, type GuildId, type Language } from '@fragua/kernel';
import { Injectable } from '@nestjs/common';
import { inSlices, readProposal } from './review';
import { exportWorld } from './world';

export interface Forecasts {
  readonly forecast: Forecast;
  /** With a file: the guild's world as it is, while `forecast` is that world after importing the file. */
  readonly before?: Forecast;
}

/** A guild runs one at a time. */
@Injectable()
export class RunningForecasts {
  readonly guilds = new Set<GuildId>();
}

export async function forecastGuild(
  gateway: Gateway,
  guild: GuildId,
  { language, file, ...options }: ForecastOptions & { language: Language; file?: Uint8Array | string },
): Promise<Answer<Forecasts>> {
  const { guilds } = gateway.get(RunningForecasts);
  if (guilds.has(guild)) return refuse('forecast_running', {});
  guilds.add(guild);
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
