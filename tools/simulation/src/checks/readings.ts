import { economy, inventory } from '@fragua/contracts';
import { type Goods, goodsOf, sameJson } from '@fragua/kernel';
import type { Replica } from '../faults/replica';
import type { Guild } from '../workload';
import type { GuildLog } from './log';

const READERS = [
  {
    contract: economy.wallet,
    keeps: /^(coins|gems)$/,
    goods: (data: unknown): Goods => goodsOf(economy.wallet.reply.parse(data)),
  },
  { contract: inventory.bag, keeps: /^item:/, goods: (data: unknown): Goods => inventory.bag.reply.parse(data).rows },
];

/** Asks one replica for every wallet or bag. Whatever its cache has been through, it must answer as the log does. */
export async function readingFaults(
  { name, service, runtime }: Replica,
  guild: Guild,
  log: GuildLog,
): Promise<string[]> {
  const reader = READERS.find(({ contract }) => contract.service === service.name);
  const faults: string[] = [];
  if (!reader) return faults;
  for (const player of guild.players) {
    const request = { name: reader.contract.name, guild: guild.id, actor: { role: 'admin' }, input: { player } };
    const reply = await runtime?.handle(request);
    const shown = reply?.status === 'done' ? reader.goods(reply.data) : [];
    const read = Object.fromEntries(shown.map(({ asset, quantity }) => [`${player} ${asset}`, quantity]));
    const logged = [...log.holdings].filter(([holding]) => {
      const [holder, asset = ''] = holding.split(' ');
      return holder === player && reader.keeps.test(asset);
    });
    if (!sameJson(read, Object.fromEntries(logged)))
      faults.push(`reading: ${name} shows ${JSON.stringify(read)}, and the log has ${JSON.stringify(logged)}`);
  }
  return faults;
}
