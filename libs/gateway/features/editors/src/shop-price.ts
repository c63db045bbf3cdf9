import { readEntry } from '@fragua/content';
import { economy, type Offer, offerSchema } from '@fragua/contracts';
import { allRows } from '@fragua/gateway/core';
import { reviewSave } from '@fragua/gateway/worlds';
import { type Answer, done, type Entry, type Finding, type Reply, sameJson } from '@fragua/kernel';
import { check, type Checked, compact } from './check';
import type { Section } from './description';
import type { Draft, DraftState } from './drafts';
import { editorOf } from './kinds';
import { SHOP_PRICE } from './kinds/item';
import { offerTouches } from './kinds/offer';
import type { Chat } from './texts';
import { type Tree, treeOf, valueAt, withValue } from './tree';

/** The offer that sells an item and nothing with it: the one named for it, or else the first. */
export async function plainOffer(chat: Chat, item: string): Promise<Answer<Entry<Offer> | undefined>> {
  const isPlain = ({ retired, definition: offer }: Entry<Offer>): boolean =>
    !retired && offer.itemKey === item && !offer.role_id && !offer.roleOnly && offer.metadata.bundle.length === 0;
  const named = await chat.ask(economy.offers.get, { name: item });
  if (named.status === 'done' && isPlain(named.data)) return named;
  if (named.status === 'refused' && !['unknown_offer', 'ambiguous'].includes(named.code)) return named;
  const all = await allRows((paging) => chat.gateway.ask(economy.offers.list, chat.guild, paging));
  return all.status === 'refused' ? all : done(all.data.find(isPlain));
}

export function priceOf(offer: Entry<Offer> | undefined): Tree | undefined {
  return offer && treeOf(compact(editorOf('offer'), offer.definition)['price']);
}

export async function shopPriceOf(chat: Chat, item: string): Promise<Answer<Tree | undefined>> {
  const offer = await plainOffer(chat, item);
  return offer.status === 'refused' ? offer : done(priceOf(offer.data));
}

export function changesPrice({ stored, price, priceWas }: DraftState): boolean {
  return !sameJson(price, stored && priceWas);
}

export function takesPrice({ inputs }: Section): boolean {
  return inputs.includes(SHOP_PRICE);
}

/** The entry as the inputs that show the price see it. */
export function withPrice({ tree, price }: DraftState): Tree {
  return withValue(tree, SHOP_PRICE.path, price);
}

/** Reads a price as an offer's, and tells its findings under the item's input. */
export async function checkPrice(
  chat: Chat,
  written: unknown,
): Promise<Pick<Checked, 'errors' | 'warnings'> & { readonly price?: Tree }> {
  if (written === undefined) return { errors: [], warnings: [] };
  const { tree, errors, warnings } = await check(chat, { kind: 'offer', original: {}, tree: {} }, { price: written });
  const told = (findings: readonly Finding[]): Finding[] =>
    findings.map((finding) => ({ ...finding, path: finding.path.replace(/^price/, SHOP_PRICE.name) }));
  return { price: treeOf(valueAt(tree, ['price'])), errors: told(errors), warnings: told(warnings) };
}

/** Makes, reprices or retires the item's offer, and leaves its other terms alone. A repeat finds nothing to do. */
export async function savePrice(
  chat: Chat,
  item: string,
  offer: Entry<Offer> | undefined,
  price: Tree | undefined,
): Promise<Reply<unknown>> {
  if (sameJson(priceOf(offer), price)) return done(offer);
  if (offer && !price) return chat.send(economy.offers.retire, { name: offer.key });
  const priced = offerSchema.parse({ itemKey: item, ...offer?.definition, price });
  const definition = offer ? priced : ((await offerTouches.finish?.(chat, priced, {})) ?? priced);
  const reply = await chat.send(economy.offers.define, { edits: [{ definition, replaces: offer?.revision ?? 0 }] });
  if (reply.status !== 'refused' || reply.code !== 'revision_conflict') return reply;
  // The other of two clicks may have got there first.
  const now = await shopPriceOf(chat, item);
  return now.status === 'done' && sameJson(now.data, price) ? now : reply;
}

/** What saving the price has done to the shop, and the warnings that it has brought, such as a money loop. */
export async function reviewPrice(
  chat: Chat,
  item: string,
  draft: Draft,
): Promise<{ text?: string; warnings: Finding[] }> {
  if (!changesPrice(draft)) return { warnings: [] };
  if (!draft.price) return { text: chat.t.editors.offerRetired, warnings: [] };
  const found = await plainOffer(chat, item);
  if (found.status === 'refused' || !found.data) return { warnings: [] };
  const { key, definition: entry } = found.data;
  const was = draft.stored && draft.priceWas ? readEntry('offer', { ...entry, price: draft.priceWas }).value : null;
  const warnings = await reviewSave(chat.gateway, chat.guild, chat.say.language, {
    section: 'offers',
    key,
    entry,
    was,
  });
  return { text: chat.t.editors.offerSaved(key, SHOP_PRICE.notation.show?.(draft.price, chat) ?? ''), warnings };
}
