import { economy, inventory } from '@fragua/contracts';
import type { Contract, GuildId } from '@fragua/kernel';
import { type Deed, list, type Visit } from '@fragua/simulation';
import type { HttpLine } from './http-line';

/** Blocks a seller while other clients play on as them and with them, tries what must now fail, and lifts the block. */
async function blockSeller(http: HttpLine, visit: Visit): Promise<void> {
  const { guild, me, other } = visit;
  const mustRefuse = async (player: string, contract: Contract, input: object, code: string): Promise<void> => {
    const verdict = await http
      .line(0)
      .send({ guild, actor: { role: 'player', player }, contract, input, claims: () => [] });
    if (verdict?.status !== 'refused' || verdict.code !== code)
      http.problems.push(
        `block: of ${me}, and ${contract.name} by ${player} gave ${JSON.stringify(verdict)}, not ${code} (${guild})`,
      );
  };
  const { id: listing } = (await list(visit)) ?? {};

  await http.moderate('POST', guild, me);
  await Promise.all([
    mustRefuse(me, economy.daily, {}, 'blocked'),
    mustRefuse(other, economy.pay, { to: me, amount: 1 }, 'blocked'),
    listing && mustRefuse(other, inventory.buyListing, { listing }, 'sold_out'),
  ]);
  await http.moderate('DELETE', guild, me);
  if (listing) await mustRefuse(me, inventory.withdrawListing, { listing }, 'listing_ended');
}

/** Blocks are the gateway's, so the simulation has none. A guild has one at a time, or two would lift each other's. */
export function blocking(http: HttpLine): Deed {
  const busy = new Set<GuildId>();
  return {
    name: 'block a seller',
    weight: 3,
    async run(visit) {
      if (busy.has(visit.guild)) return;
      busy.add(visit.guild);
      await blockSeller(http, visit).finally(() => busy.delete(visit.guild));
    },
  };
}
