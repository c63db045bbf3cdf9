import { clusterHost, embeddedHost } from './hosts';
import { inDataFolder } from './load';
import { runFragua, seedLongGuild } from './long-guild';
import { CAPPED_HEAP, type Disturbance, neighbours } from './neighbours';
import type { Nuisances } from './nuisances';

const AUDIT: Nuisances = {
  async history(guild) {
    await guild.audit();
    await guild.look('suspicions?days=60');
  },
};

/**
 * What a second guild notices while a long history is audited, and searched for cheats. It has games of its own, so that the other nuisances do
 * not audit it too. The embedded one is restored from the cluster's backup, and takes its daily backup meanwhile.
 */
export async function besideLongHistory(
  databaseUrl: string,
  natsUrl: string,
  events: number = 670_000,
): Promise<Record<'embedded' | 'cluster', Record<string, Disturbance>>> {
  await seedLongGuild(databaseUrl, events);
  const embedded = await inDataFolder(async (folder) => {
    await runFragua(folder, databaseUrl, ['backup', 'game.backup']);
    await runFragua(folder, undefined, ['restore', 'game.backup']);
    return neighbours(await embeddedHost(folder, CAPPED_HEAP), AUDIT);
  });
  return { embedded, cluster: await neighbours(await clusterHost(databaseUrl, natsUrl, CAPPED_HEAP), AUDIT) };
}
