import { economy, MAX_KEY_LENGTH, type Offer } from '@fragua/contracts';
import { itemAsset, sameJson } from '@fragua/kernel';
import type { Touches } from '../description';
import { isBlank } from '../tree';

const MAX_OF_ONE_ITEM = 99;

export const offerTouches: Touches<Offer> = {
  /** An offer of a role alone needs no item, so it gets a label. A form's answer is still the word that was typed. */
  adopt: (tree) =>
    isBlank(tree['itemKey']) && /^(true|y|s)/i.test(String(tree['roleOnly']))
      ? { ...tree, itemKey: tree['id'] ?? 'rol' }
      : tree,
  headline: ({ say }, offer, missing) => ({
    title: `${offer.metadata.featured ? '⭐ ' : ''}${missing.includes('itemKey') ? '…' : say.asset(itemAsset(offer.itemKey))}`,
  }),
  /** A second offer of an item gets an id of its own. One that is stored as it stands is this draft, saved twice. */
  async finish(chat, offer, tree) {
    if (tree['id'] !== undefined) return offer;
    for (let number = 1; number <= MAX_OF_ONE_ITEM; number++) {
      const id = number === 1 ? offer.itemKey : `${offer.itemKey.slice(0, MAX_KEY_LENGTH - 3)}_${number}`;
      const taken = await chat.ask(economy.offers.get, { name: id });
      if (taken.status === 'refused' || taken.data.key !== id) return { ...offer, id };
      if (!taken.data.retired && sameJson(taken.data.definition, { ...offer, id })) return { ...offer, id };
    }
    return offer;
  },
};
