import type { Forecast, ForecastOptions } from '@fragua/analysis';
import { refuse } from '@fragua/contracts';
import type { Gateway } from '@fragua/gateway/core';
import { type Answer, done, type GuildId, type Language } from '@fragua/kernel';
import { Injectable } from '@nestjs/common';
import { readFile } from './proposal';
import { onWorld } from './review';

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
  try {
    return await onWorld(gateway, guild, async (run, current): Promise<Answer<Forecasts>> => {
      const read = file === undefined ? undefined : await readFile(run, file, language, current);
      if (read?.status === 'refused') return read;
      const after = await run('forecast', { ...options, now, current, file: read?.data.world });
      if (after.status === 'refused') return after;
      if (!read) return done({ forecast: after.data });
      const before = await run('forecast', { ...options, now, current });
      return before.status === 'refused' ? before : done({ forecast: after.data, before: before.data });
    });
  } finally {
    guilds.delete(guild);
  }
}
