import { inventory } from '@fragua/contracts';
import { type Answer, done, type Goods, itemAsset, itemKeysIn, type Named, sameJson, type Work } from '@fragua/kernel';

/**
 * What one purchase asks of the inventory. Most offers give one of their item for money, so finding the item also
 * checks that delivery, and only another kind of offer, or a refusal, takes a second request.
 */
export class Order {
  private checked?: { readonly goods: Goods; readonly delivery: inventory.Delivery };

  constructor(private readonly work: Work) {}

  async findItem(name: string, quantity: number): Promise<Answer<Named>> {
    const { player, chat } = this.work;
    const found = await this.work.ask(inventory.findDeliverable, { player, name, quantity, chat });
    if (found.status === 'done' && found.data.delivery)
      this.checked = { goods: [{ asset: itemAsset(found.data.key), quantity }], delivery: found.data.delivery };
    return found;
  }

  async checkDelivery(adding: Goods, removing: Goods): Promise<Answer<inventory.Delivery>> {
    const { checked, work } = this;
    if (checked && sameJson(checked.goods, adding) && itemKeysIn(removing).length === 0) return done(checked.delivery);
    return work.ask(inventory.checkDelivery, { player: work.player, adding, removing, chat: work.chat });
  }
}
