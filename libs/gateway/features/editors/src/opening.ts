import { keySchema, MAX_CONTENT_LEVEL, MAX_KEY_LENGTH, mutationKey, refuse } from '@fragua/contracts';
import { arg, type ChatCommand, lines, optional, type Outcome, refusalView } from '@fragua/gateway/chat';
import { type Answer, type Entry, foldName, namedSchema, sameJson } from '@fragua/kernel';
import { check, compact } from './check';
import type { EditedKind } from './description';
import { type Draft, Drafts, type DraftState } from './drafts';
import { slugOf } from './keys';
import { EDITED_KINDS, editorOf } from './kinds';
import { findMutation, findOffer, itemKeysOf } from './look-ups';
import { type Showing, showPanel } from './panel';
import { storedOf } from './saving';
import { levelsOf } from './sections';
import { shopPriceOf } from './shop-price';
import { type Chat, chatCommand, editorsTexts, type Texts } from './texts';
import type { Tree } from './tree';

const ofAdmins = { topic: 'admin', admin: true, right: 'content' } as const;

/** The kinds that are created by typing a key. Having the wording of that command is what makes one. */
type Keyed = keyof Texts['editors']['create'];
type Focus = (tree: Tree) => Showing;

function holdsWork({ closed, original, tree, typed, price, priceWas }: Draft): boolean {
  return !closed && (!sameJson(original, tree) || !sameJson(price, priceWas) || Object.keys(typed).length > 0);
}

/** Resumes the admin's draft of this thing, or starts one. */
export async function draftFor(
  chat: Chat,
  subject: string,
  start: DraftState,
): Promise<{ draft: Draft; resumed: boolean }> {
  const drafts = new Drafts(chat);
  const id = drafts.idOf(start.kind, subject);
  const earlier = await drafts.find(id);
  const resumed = earlier !== undefined && holdsWork(earlier);
  const untouched =
    earlier &&
    !earlier.closed &&
    (['stored', 'tree', 'price'] as const).every((part) => sameJson(earlier[part], start[part]));
  return { draft: earlier && (resumed || untouched) ? earlier : await drafts.start(id, start), resumed };
}

async function open(chat: Chat, subject: string, start: DraftState, focus?: Focus): Promise<Outcome> {
  const { editors } = chat.t;
  const { draft, resumed } = await draftFor(chat, subject, start);
  const others = start.stored || start.tree['key'] ? await new Drafts(chat).others(draft.id) : [];
  await chat.facts.learn(others);
  const showing = focus?.(draft.tree);
  const news = lines(
    showing?.news,
    resumed && editors.resumed,
    others.length > 0 && editors.alsoEditing(chat.say.list(others.map((other) => chat.say.player(other)))),
  );
  return showPanel(chat, draft, { ...showing, news });
}

/** With the shop down an item opens all the same, with no price; saving one then shows the price that it had. */
export async function stateOf(chat: Chat, kind: EditedKind, entry: Entry<unknown>): Promise<DraftState> {
  const tree = compact(editorOf(kind), entry.definition);
  const shop = kind === 'item' ? await shopPriceOf(chat, entry.key) : undefined;
  const price = shop?.status === 'done' ? shop.data : undefined;
  return { kind, stored: storedOf(entry), original: tree, tree, price, priceWas: price };
}

async function openStored(chat: Chat, kind: EditedKind, entry: Entry<unknown>, focus?: Focus): Promise<Outcome> {
  return open(chat, entry.key, await stateOf(chat, kind, entry), focus);
}

async function openNew(chat: Chat, kind: EditedKind, subject: string, seed: Tree, focus?: Focus): Promise<Outcome> {
  const { tree, errors } = await check(chat, { kind, original: seed, tree: seed }, seed);
  return errors.length > 0
    ? refuse('invalid_entry', { errors })
    : open(chat, subject, { kind, original: tree, tree }, focus);
}

/** Creating what was retired brings it back; creating what is there points to its editor. */
async function openUnlessStored(
  chat: Chat,
  kind: EditedKind,
  key: string,
  seed: Tree,
  focus?: Focus,
): Promise<Outcome> {
  const { get, unknownCode } = editorOf(kind).content;
  const found = await chat.ask(get, { name: key });
  if (found.status === 'refused' && ![unknownCode, 'ambiguous'].includes(found.code)) return found;
  if (found.status === 'refused' || foldName(found.data.key) !== foldName(key))
    return openNew(chat, kind, key, seed, focus);
  if (found.data.retired) return openStored(chat, kind, found.data);
  const refusal = refuse('already_exists', { key: found.data.key });
  const controls = [[chat.button(chat.t.editors.edit, `${kind}-edit`, { name: found.data.key }, { style: 'primary' })]];
  return { ...refusal, view: { ...(await refusalView(chat, refusal)), controls } };
}

/** `Poción de Vida` is no key, so it is taken as the name, and gives the key `pocion_de_vida`. */
function seedOf(typed: string): { key: string; name?: string } {
  const written = typed.normalize('NFC');
  // A capital shows that one word is a name too.
  if (keySchema.safeParse(written).success)
    return /^\p{Lu}/u.test(written) ? { key: written, name: written } : { key: written };
  const key = slugOf(written);
  return key && key.length <= MAX_KEY_LENGTH ? { key, name: written } : { key: written };
}

function create(chat: Chat, kind: EditedKind, typed: string, focus?: Focus): Promise<Outcome> {
  const seed = seedOf(typed);
  return openUnlessStored(chat, kind, seed.key, seed, focus);
}

/** What has not been saved yet can be edited too, by the admin whose draft it is. */
async function edit(chat: Chat, kind: Keyed, name: string, focus?: Focus): Promise<Outcome> {
  const { get, unknownCode } = editorOf(kind).content;
  const found = await chat.ask(get, { name });
  if (found.status === 'done') return openStored(chat, kind, found.data, focus);
  if (found.code !== unknownCode) return found;
  const drafts = new Drafts(chat);
  const unsaved = await drafts.find(drafts.idOf(kind, seedOf(name).key));
  if (unsaved && !unsaved.closed) return create(chat, kind, name, focus);
  if (kind !== 'mob') return found;
  const near = namedSchema
    .array()
    .parse(found.details['suggestions'])
    .map(({ key }) => key);
  return create(chat, kind, name, () => ({ news: chat.t.editors.newMob(chat.say.list(near, 'disjunction')) }));
}

function openFound(chat: Chat, kind: EditedKind, found: Answer<Entry<unknown>>): Promise<Outcome> | Outcome {
  return found.status === 'refused' ? found : openStored(chat, kind, found.data);
}

function keyedCommands(kind: Keyed): ChatCommand[] {
  return [
    chatCommand({
      id: `${kind}-create`,
      ...ofAdmins,
      args: { key: arg.name },
      wording: (t) => t.editors.create[kind],
      run: (chat, { key }) => create(chat, kind, key),
    }),
    chatCommand({
      id: `${kind}-edit`,
      ...ofAdmins,
      args: { name: arg[kind] },
      wording: (t) => t.editors.open[kind],
      run: (chat, { name }) => edit(chat, kind, name),
    }),
  ];
}

/** One command that edits what has this name, or else creates it. */
function createOrEdit(kind: 'income' | 'rank'): ChatCommand {
  return chatCommand({
    id: `${kind}-edit`,
    ...ofAdmins,
    args: { name: arg[kind] },
    wording: (t) => t.editors[kind],
    async run(chat, { name }) {
      const found = await chat.ask(editorOf(kind).content.get, { name });
      const isIt = found.status === 'done' && [found.data.key, found.data.name].map(foldName).includes(foldName(name));
      return isIt ? openStored(chat, kind, found.data) : create(chat, kind, name);
    },
  });
}

/** The commands of the kinds that are opened in ways of their own. */
const OWN: Partial<Record<EditedKind, ChatCommand[]>> = {
  income: [createOrEdit('income')],
  rank: [createOrEdit('rank')],
  offer: [
    chatCommand({
      id: 'offer-create',
      ...ofAdmins,
      args: { item: optional(arg.item) },
      wording: (t) => t.editors.createOffer,
      async run(chat, { item }) {
        const keys = await itemKeysOf(chat, item);
        if (keys.status === 'refused') return keys;
        const [itemKey] = keys.data;
        // No id holds a space, so this is never the draft of a stored offer.
        return openNew(chat, 'offer', `new ${itemKey ?? ''}`, { itemKey });
      },
    }),
    chatCommand({
      id: 'offer-edit',
      ...ofAdmins,
      args: { name: arg.offer },
      wording: (t) => t.editors.open.offer,
      run: async (chat, { name }) => openFound(chat, 'offer', await findOffer(chat, name)),
    }),
  ],
  area: [
    chatCommand({
      id: 'area-level',
      ...ofAdmins,
      args: { name: arg.area, level: optional(arg.number) },
      wording: (t) => t.editors.areaLevel,
      async run(chat, { name, level }) {
        const { name: command, args } = chat.t.editors.areaLevel;
        if (level !== undefined && (level < 1 || level > MAX_CONTENT_LEVEL))
          return refuse('invalid_argument', { command, argument: args.level[0], typed: String(level) });
        return edit(chat, 'area', name, (tree) => ({ level: level ?? levelsOf(tree)[0] ?? 1 }));
      },
    }),
  ],
  mutation: [
    chatCommand({
      id: 'mutation-create',
      ...ofAdmins,
      args: { item: optional(arg.item), result: optional(arg.item) },
      wording: (t) => t.editors.createMutation,
      async run(chat, { item, result }) {
        const keys = await itemKeysOf(chat, item, result);
        if (keys.status === 'refused') return keys;
        const [from_item = '', to_item = ''] = keys.data;
        const [key, seed] = [mutationKey({ from_item, to_item }), { from_item, to_item }];
        return from_item && to_item
          ? openUnlessStored(chat, 'mutation', key, seed)
          : openNew(chat, 'mutation', key, seed);
      },
    }),
    chatCommand({
      id: 'mutation-edit',
      ...ofAdmins,
      args: { name: arg.mutation, result: optional(arg.item) },
      wording: (t) => t.editors.editMutation,
      run: async (chat, { name, result }) => openFound(chat, 'mutation', await findMutation(chat, name, result)),
    }),
  ],
};

function isKeyed(kind: string): kind is Keyed {
  return kind in editorsTexts.es.editors.create;
}

export const openingCommands = EDITED_KINDS.flatMap((kind) => [
  ...(isKeyed(kind) ? keyedCommands(kind) : []),
  ...(OWN[kind] ?? []),
]);
