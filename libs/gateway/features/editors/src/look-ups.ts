import { crafting, economy, inventory, mutationKey, refuse } from '@fragua/contracts';
import { allRows } from '@fragua/gateway/core';
import { type Answer, done, type Entry, itemAsset, itemKeyOf, type Named } from '@fragua/kernel';
import type { Chat } from './texts';

const MAX_CHOICES = 25;

function theOne(name: string, choices: readonly Named[]): Answer<string> | undefined {
  if (choices.length > 1) return refuse('ambiguous', { name, choices: choices.slice(0, MAX_CHOICES) });
  return choices[0] && done(choices[0].key);
}

/** The keys of the items that a command names; nothing for a name that was left out. */
export async function itemKeysOf(
  chat: Chat,
  ...names: (string | undefined)[]
): Promise<Answer<(string | undefined)[]>> {
  const keys: (string | undefined)[] = [];
  for (const name of names) {
    const found = name === undefined ? undefined : await chat.ask(inventory.items.get, { name });
    if (found?.status === 'refused') return found;
    keys.push(found?.data.key);
  }
  return done(keys);
}

/** By its id, or by the item that it sells. */
export async function findOffer(chat: Chat, name: string): Promise<Answer<Entry<unknown>>> {
  const byId = await chat.ask(economy.offers.get, { name });
  if (byId.status === 'done' || byId.code !== 'unknown_offer') return byId;
  const item = await chat.ask(inventory.items.get, { name });
  if (item.status === 'refused') return byId;
  const all = await allRows((paging) => chat.gateway.ask(economy.offers.list, chat.guild, paging));
  if (all.status === 'refused') return all;
  const ofItem = all.data.filter(({ definition }) => definition.itemKey === item.data.key);
  const id =
    theOne(
      name,
      ofItem.map(({ key }) => ({ key, name: key })),
    ) ?? byId;
  return id.status === 'refused' ? id : chat.ask(economy.offers.get, { name: id.data });
}

/** By its key, `from>to`, by its two items, or by the first if that has one mutation. */
export async function findMutation(chat: Chat, name: string, result?: string): Promise<Answer<Entry<unknown>>> {
  const byKey = await chat.ask(crafting.mutations.get, {
    name: result === undefined ? name : `${name}>${result}`.slice(0, 200),
  });
  if (byKey.status === 'done') return byKey;
  const keys = await itemKeysOf(chat, name, result);
  if (keys.status === 'refused') return keys;
  const [from_item = name, to_item] = keys.data;
  const none = refuse('not_mutable', {
    item: itemAsset(from_item),
    result: to_item === undefined ? undefined : itemAsset(to_item),
  });
  if (to_item !== undefined) {
    const found = await chat.ask(crafting.mutations.get, { name: mutationKey({ from_item, to_item }) });
    return found.status === 'refused' && found.code === 'unknown_mutation' ? none : found;
  }

  const around = await chat.ask(crafting.mutationsOf, { item: from_item, limit: MAX_CHOICES });
  if (around.status === 'refused') return around;
  const choices = around.data.rows
    .filter(({ from }) => from === itemAsset(from_item))
    .map(({ to }) => ({ key: mutationKey({ from_item, to_item: itemKeyOf(to) }), name: chat.say.itemName(to) }));
  const key = theOne(name, choices) ?? none;
  return key.status === 'refused' ? key : chat.ask(crafting.mutations.get, { name: key.data });
}
