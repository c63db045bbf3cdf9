import { combat, crafting, economy, inventory, match, type OptionalTopic, refuse } from '@fragua/contracts';
import type { Contract } from '@fragua/kernel';
import { Inject, Injectable } from '@nestjs/common';
import type { CommandHook, Outgoing, Veto } from './command-hooks';
import { GuildSettings } from './guild-settings';

/** The commands that start something. Those that finish or withdraw it are never refused, so nothing is stranded. */
const STARTERS: Readonly<Record<OptionalTopic, readonly Contract[]>> = {
  shop: [economy.buy, economy.sell],
  market: [inventory.createListing, inventory.buyListing, inventory.buyCheapest],
  trading: [economy.pay, inventory.give, inventory.proposeTrade, inventory.acceptTrade],
  fights: [combat.explore, combat.hunt, combat.challengeBoss],
  gathering: [combat.gather],
  workshop: [crafting.craft, crafting.smelt, crafting.quoteMutation, crafting.confirmMutation],
  duels: [
    match.challenge,
    match.acceptChallenge,
    match.challengeComputer,
    match.chooseDeck,
    match.saveBuiltDeck,
    match.chooseBuiltDeck,
  ],
  // No player starts these. Their services are told, by `TopicNews`.
  raids: [],
  quests: [],
};

/** Holds every surface to the guild's `disabledTopics`. */
@Injectable()
export class TopicGuard implements CommandHook {
  constructor(@Inject(GuildSettings) private readonly settings: GuildSettings) {}

  async veto({ contract, caller }: Outgoing): Promise<Veto | undefined> {
    if (contract.access !== 'player') return undefined;
    const { disabledTopics } = await this.settings.of(caller.guild);
    const topic = disabledTopics.find((each) => STARTERS[each].includes(contract));
    return topic && { refusal: refuse('topic_disabled', { topic }) };
  }
}
