import { combat, inventory, REFUSALS } from '@fragua/contracts';
import { foldName, isItem, itemKeyOf, type Refusal } from '@fragua/kernel';
import type { Chat } from './chat';

/**
 * A service says `unknown_item` of a retired item, and of one that a recipe or a price names before it exists. "Check the
 * spelling" would send the player the wrong way, so these get their own words.
 */
export async function whyItemIsUnknown(
  chat: Chat,
  { code, details }: Refusal,
  typed: readonly string[],
): Promise<string | undefined> {
  const name = code === 'unknown_item' ? REFUSALS.unknown_item.safeParse(details).data?.name : undefined;
  if (name === undefined) return undefined;
  const found = await chat.ask(inventory.items.get, { name });
  if (found.status === 'done')
    return found.data.retired ? chat.t.retiredItem(chat.say.template(found.data.name)) : undefined;
  const wasTyped = typed.some((text) => foldName(text).includes(foldName(name)));
  return wasTyped || found.code !== code ? undefined : chat.t.undefinedItem(name, chat.say);
}

/** Worn gear is not in the bag, which puzzles whoever is told that they have none. */
export async function wornInstead(chat: Chat, { code, details }: Refusal): Promise<string | undefined> {
  const short = code === 'not_enough' ? REFUSALS.not_enough.safeParse(details).data : undefined;
  const gear = (short?.missing ?? [])
    .map(({ asset }) => asset)
    .filter(isItem)
    .filter((asset) => chat.facts.items.get(itemKeyOf(asset))?.type === 'equipment');
  if (short?.player !== chat.player || gear.length === 0) return undefined;
  const profile = await chat.ask(combat.profile, { player: chat.player });
  const worn = profile.status === 'done' ? Object.values(profile.data.equipment) : [];
  const piece = gear.find((asset) => worn.some((each) => each.asset === asset));
  return piece && chat.t.wearingIt(chat.say.itemName(piece), chat.say);
}
