import { offerReferences } from '@fragua/analysis';
import { economy, MAX_KEY_LENGTH, type Offer, offerSchema } from '@fragua/contracts';
import { itemAsset, sameJson } from '@fragua/kernel';
import { type Description, input } from '../description';
import { itemKey, itemKeys, price } from '../inputs/goods';
import { amount, line, windowStart, yesOrNo } from '../inputs/plain';

const MAX_OF_ONE_ITEM = 99;

export const offerEditor: Description<Offer> = {
  kind: 'offer',
  content: economy.offers,
  schema: offerSchema,
  identity: ['id'],
  standIns: { itemKey: 'new', price: {} },
  derived: ['id'],
  sections: [
    [
      { name: 'base', path: [], inputs: [input('itemKey', itemKey), input('enabled', yesOrNo), input('id', line)] },
      { name: 'price', path: ['price'], inputs: [input('price', price)] },
      {
        name: 'window',
        path: [],
        inputs: [{ name: 'startAt', path: [], notation: windowStart }, input('endAt', line)],
      },
      { name: 'limits', path: [], inputs: [input('perUserLimit', amount), input('stock', amount)] },
      {
        name: 'offerMetadata',
        path: ['metadata'],
        json: 'whole',
        inputs: [
          input('featured', yesOrNo, 'metadata'),
          input('discount', line, 'metadata'),
          input('bundle', itemKeys, 'metadata'),
          input('event', line, 'metadata'),
        ],
      },
    ],
  ],
  references: offerReferences,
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
