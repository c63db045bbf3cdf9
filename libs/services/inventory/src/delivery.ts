import { inventory, type Item, refuse } from '@fragua/contracts';
import {
  activeDefinition,
  type Answer,
  type Catalogue,
  type ChatHints,
  done,
  findOfKind,
  foldName,
  type Goods,
  handle,
  itemAsset,
  itemKeysIn,
  MAX_INCLUDED,
  MAX_UNITS,
  namesOf,
  type PlayerId,
  quantityOf,
  readCatalogue,
  type Refusal,
  type Work,
} from '@fragua/kernel';
import { items, labelsOf } from './items';
import { whyNoRoom } from './space';

interface Order {
  readonly player: PlayerId;
  readonly adding: Goods;
  readonly removing: Goods;
  readonly mustFit: boolean;
  readonly chat?: ChatHints;
}

function whyUnobtainable(catalogue: Catalogue<Item>, adding: Goods): Refusal | undefined {
  let copies = 0;
  for (const key of itemKeysIn(adding)) {
    const item = activeDefinition(catalogue, key);
    if (!item) {
      const suggestions = namesOf(catalogue).active.near(key);
      return refuse('unknown_item', {
        name: key,
        suggestions: suggestions.map((near) => ({ key: near.key, name: near.name })),
      });
    }
    if (!item.stackable) copies += quantityOf(adding, itemAsset(key));
  }
  return copies > MAX_UNITS ? refuse('invalid_amount', { max: MAX_UNITS }) : undefined;
}

/** Chat then finds out for itself whether the message reads in two ways. */
function whyInDoubt(catalogue: Catalogue<Item>, { rivalNames = [] }: ChatHints = {}): Refusal | undefined {
  for (const name of rivalNames) {
    const found = findOfKind(inventory.items, catalogue, name);
    if (found.status === 'done' && foldName(found.data.name) === foldName(name))
      return refuse('ambiguous', { name, choices: [{ key: found.data.key, name: found.data.name }] });
  }
  return undefined;
}

async function check(
  work: Work,
  { player, adding, removing, mustFit, chat }: Order,
): Promise<Answer<inventory.Delivery>> {
  const catalogue = await readCatalogue(work, items);
  const obstacle =
    whyInDoubt(catalogue, chat) ??
    whyUnobtainable(catalogue, adding) ??
    (await whyNoRoom(work, player, adding, removing, mustFit));
  if (obstacle || !chat) return obstacle ?? done({});
  const before = await labelsOf(work, itemKeysIn([...adding, ...removing]).slice(0, MAX_INCLUDED), player);
  const change = (key: string): number => quantityOf(adding, itemAsset(key)) - quantityOf(removing, itemAsset(key));
  return done({ labels: before.map((label) => ({ ...label, held: label.held + change(label.key) })) });
}

export const deliveryHandlers = [
  handle(inventory.checkDelivery, check),

  handle(inventory.findDeliverable, async (work, { player, name: typed, quantity, chat }) => {
    const found = findOfKind(inventory.items, await readCatalogue(work, items), typed, { retired: true });
    if (found.status === 'refused') return found;
    const { key, name } = found.data;
    const adding = [{ asset: itemAsset(key), quantity }];
    const delivery = await check(work, { player, adding, removing: [], mustFit: true, chat });
    return done({ key, name, delivery: delivery.status === 'done' ? delivery.data : null });
  }),
];
