import { combat, economy, inventory } from '@fragua/contracts';
import { type Gateway, isPlayerId, type Person, stringsIn } from '@fragua/gateway/core';
import { type GuildId, isItem, itemKeyOf, type PlayerId } from '@fragua/kernel';

const MAX_KEY = 200;

/**
 * What it takes to put a service's reply into words: the names of its items and players, and the numbers that its
 * templates use. Those that the reply did not bring are fetched after the command, so that counts are those after it.
 * With a service down a key stands in for a name: the reply to a command that was done must still go out.
 */
export class Facts {
  readonly items = new Map<string, inventory.ItemLabel>();
  readonly people = new Map<PlayerId, Person>();
  wallet?: { readonly coins: number; readonly gems: number };
  standing?: { readonly level: number; readonly xp: number };

  constructor(
    private readonly gateway: Gateway,
    private readonly guild: GuildId,
    private readonly player: PlayerId,
  ) {}

  /** Items are recognised as assets, `item:key`, wherever they stand in the data. Labels that came with it are not asked for. */
  async learn(data: unknown, included: readonly unknown[] = []): Promise<void> {
    const labels = included.map((label) => inventory.itemLabelSchema.parse(label));
    for (const label of labels) this.items.set(label.key, label);
    const strings = stringsIn(data);
    const [names] = await Promise.all([
      this.learnItems([...new Set(strings.filter(isItem))].map(itemKeyOf)),
      this.learnPeople(strings.filter(isPlayerId)),
    ]);
    const templates = [...strings, ...names, ...labels.map(({ name }) => name)]
      .filter((text) => text.includes('{user.'))
      .join('');
    const { gateway, guild, player } = this;
    const [wallet, standing] = await Promise.all([
      !this.wallet && /\{user\.(coins|gems)\}/.test(templates) && gateway.ask(economy.wallet, guild, { player }),
      !this.standing && /\{user\.(level|exp)\}/.test(templates) && gateway.ask(combat.standing, guild, { player }),
    ]);
    if (wallet && wallet.status === 'done') this.wallet = wallet.data;
    if (standing && standing.status === 'done') this.standing = standing.data;
  }

  /** After a command, counts and balances are to be fetched afresh. */
  forgetCounts(): void {
    this.items.clear();
    this.wallet = this.standing = undefined;
  }

  private async learnItems(all: readonly string[]): Promise<string[]> {
    const unknown = all.filter((key) => !this.items.has(key) && key.length <= MAX_KEY);
    const learnt: string[] = [];
    while (unknown.length > 0) {
      const labels = await this.gateway.ask(inventory.labels, this.guild, {
        keys: unknown.splice(0, inventory.MAX_LABELS),
        player: this.player,
      });
      if (labels.status === 'refused') break;
      for (const label of labels.data.items) {
        this.items.set(label.key, label);
        learnt.push(label.name);
      }
    }
    return learnt;
  }

  private async learnPeople(players: readonly PlayerId[]): Promise<void> {
    for (const [player, person] of await this.gateway.people.behind(this.guild, players))
      if (person.name !== null || !this.people.has(player)) this.people.set(player, person);
  }
}
