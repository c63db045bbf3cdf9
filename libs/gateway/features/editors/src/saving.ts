import { readEntry } from '@fragua/content';
import { type Field, refuse } from '@fragua/contracts';
import { arg, COLORS, hidden, lines, type Outcome } from '@fragua/gateway/chat';
import { reviewSave } from '@fragua/gateway/worlds';
import { type Defined, type Entry, type Refusal, type Reply, sameJson } from '@fragua/kernel';
import { anotherMenu } from './another';
import { changeDraft } from './buttons';
import { check, compact } from './check';
import type { Edited, EditedKind } from './description';
import type { Draft } from './drafts';
import { editorOf } from './kinds';
import { SHOP_PRICE } from './kinds/item';
import { type Change, merge, type Side } from './merge';
import { refuseInPanel, showPanel } from './panel';
import { bulleted, shortened, warningFields } from './preview';
import { changesPrice, plainOffer, priceOf, reviewPrice, savePrice } from './shop-price';
import { type Chat, chatCommand } from './texts';

const MAX_SHOWN_VALUE = 60;

/** The one way from an editor into the game. `replaces` is the revision that the draft started from, 0 for a new entry. */
export function saveEntry(chat: Chat, kind: EditedKind, definition: Edited, replaces: number): Promise<Reply<Defined>> {
  return chat.send(editorOf(kind).content.define, { edits: [{ definition, replaces }] });
}

export function storedOf({ key, revision, retired }: Entry<unknown>): Draft['stored'] {
  return { key, revision, retired };
}

function joined(draft: Draft, theirs: Entry<unknown>, prefer: Side): ReturnType<typeof merge> {
  const editor = editorOf(draft.kind);
  // Of two admins who created the same thing, neither started from anything.
  return merge(draft.stored ? draft.original : {}, draft.tree, compact(editor, theirs.definition), prefer);
}

function changeFields({ t }: Chat, changes: readonly Change[]): Field[] {
  const text = (value: unknown): string =>
    value === undefined ? '—' : shortened(JSON.stringify(value), MAX_SHOWN_VALUE);
  const theirs = changes.filter(({ clash }) => !clash).map((change) => `${change.path}: ${text(change.theirs)}`);
  const clashes = changes
    .filter(({ clash }) => clash)
    .map((change) => t.editors.clash(change.path, text(change.mine), text(change.theirs)));
  return [
    { name: t.editors.theirChanges, value: bulleted(theirs) },
    { name: t.editors.clashes, value: bulleted(clashes) },
  ].filter(({ value }) => value !== '');
}

function conflict(chat: Chat, draft: Draft, theirs: Entry<unknown>): Outcome {
  const { editors } = chat.t;
  const { key, revision, retired } = theirs;
  const refusal = refuse('revision_conflict', { key, revision });
  const { changes } = joined(draft, theirs, 'mine');
  const join = (label: string, prefer: Side): ReturnType<Chat['button']> =>
    chat.button(
      label,
      'editor-merge',
      { draft: draft.id, version: draft.version, key, revision, prefer },
      { style: 'primary' },
    );
  const joins = changes.some(({ clash }) => clash)
    ? [join(editors.mergeMine, 'mine'), join(editors.mergeTheirs, 'theirs')]
    : [join(editors.merge, 'mine')];
  const view = {
    text: lines(
      draft.stored ? chat.refusalText(refusal) : editors.createdMeanwhile(key),
      retired && editors.retiredMeanwhile,
      editors.nothingLost,
    ),
    fields: changeFields(chat, changes),
    color: COLORS.waiting,
    controls: [[...joins, chat.button(editors.back, 'editor-show', { draft: draft.id })]],
    replaces: true,
  };
  return { ...refusal, view };
}

function refusedSave(chat: Chat, draft: Draft, refusal: Refusal): Promise<Outcome> {
  return refuseInPanel(chat, draft, refusal, { news: chat.refusalText(refusal) });
}

async function save(chat: Chat, draft: Draft): Promise<Partial<Draft> | Outcome> {
  const { kind, stored, tree } = draft;
  const editor = editorOf(kind);
  const checked = await check(chat, draft, tree);
  if (!checked.entry || checked.missing.length > 0) {
    const missing = checked.missing.map((path) => ({
      code: 'missing_field',
      path,
      message: chat.t.editors.missing(path),
    }));
    return refuseInPanel(chat, draft, refuse('invalid_entry', { errors: [...checked.errors, ...missing] }), {
      news: chat.t.editors.notSaved,
      checked,
    });
  }
  const entry = (stored ? undefined : await editor.finish?.(chat, checked.entry, tree)) ?? checked.entry;
  const { key } = editor.content.identify(entry);
  const offer = changesPrice(draft) ? await plainOffer(chat, key) : undefined;
  if (offer?.status === 'refused') return refusedSave(chat, draft, offer);
  const priceNow = priceOf(offer?.data);
  // Someone else has changed the price. The draft stays open, and from here on it knows of theirs.
  if (stored && offer && !sameJson(priceNow, draft.priceWas) && !sameJson(priceNow, draft.price))
    return { priceWas: priceNow };
  const saved = async (): Promise<Partial<Draft> | Outcome> => {
    const shop = offer && (await savePrice(chat, key, offer.data, draft.price));
    if (!shop || shop.status === 'done') return { closed: true, tree: compact(editor, entry) };
    if (shop.status === 'pending') return shop;
    return refuseInPanel(chat, draft, shop, { news: lines(chat.t.editors.priceNotSaved, chat.refusalText(shop)) });
  };
  const reply = await saveEntry(chat, kind, entry, stored?.revision ?? 0);
  if (reply.status !== 'refused') return reply.status === 'done' ? saved() : reply;
  if (reply.code !== 'revision_conflict') return refusedSave(chat, draft, reply);

  const theirs = await chat.ask(editor.content.get, { name: key });
  if (theirs.status === 'refused') return refusedSave(chat, draft, theirs);
  // A second click, or a save that was pending, finds its own work there.
  return !theirs.data.retired && sameJson(theirs.data.definition, entry) ? saved() : conflict(chat, draft, theirs.data);
}

function showOtherPrice(chat: Chat, draft: Draft): Promise<Outcome> {
  const theirs = draft.priceWas && SHOP_PRICE.notation.show?.(draft.priceWas, chat);
  return refuseInPanel(chat, draft, refuse('stale', {}), { news: chat.t.editors.priceChanged(theirs) });
}

async function showSaved(chat: Chat, draft: Draft): Promise<Outcome> {
  const { editors } = chat.t;
  const { kind, tree } = draft;
  const { entry, warnings: own } = await check(chat, draft, tree);
  if (!entry) return refuse('no_draft', {});
  const { key } = editorOf(kind).content.identify(entry);
  const was = draft.stored?.retired === false ? readEntry(kind, draft.original).value : null;
  const brought = await reviewSave(chat.gateway, chat.guild, chat.say.language, {
    section: `${kind}s`,
    key,
    entry,
    was,
  });
  const shop = await reviewPrice(chat, key, draft);
  const ofShop = shop.warnings.filter(({ message }) => !brought.some((other) => other.message === message));
  const warnings = [...brought, ...ofShop, ...own];
  const { title } = editorOf(kind).headline(chat, entry, []);
  const view = {
    title: `${editors.kinds[kind]}: ${title ?? key}`,
    text: lines(editors.saved(key), shop.text),
    fields: warningFields(chat, warnings),
    color: COLORS.good,
    controls: [
      [
        chat.button(editors.edit, `${kind}-edit`, { name: key }),
        chat.button(editors.duplicate, 'editor-duplicate', { kind, key }),
      ],
      [anotherMenu(chat, kind)],
    ],
    replaces: true,
  };
  return { status: 'done', data: { kind, key, warnings }, view };
}

const pressed = { draft: hidden(arg.word), version: hidden(arg.number) };

export const savingCommands = [
  chatCommand({
    id: 'editor-save',
    topic: 'admin',
    admin: true,
    right: 'content',
    args: pressed,
    run: (chat, button) =>
      changeDraft(
        chat,
        button,
        (draft) => save(chat, draft),
        (draft) => (draft.closed ? showSaved(chat, draft) : showOtherPrice(chat, draft)),
      ),
  }),
  chatCommand({
    id: 'editor-merge',
    topic: 'admin',
    admin: true,
    right: 'content',
    args: { ...pressed, key: hidden(arg.word), revision: hidden(arg.number), prefer: hidden(arg.word) },
    run: (chat, { key = '', revision, prefer, ...button }) =>
      changeDraft(
        chat,
        button,
        async (draft) => {
          const editor = editorOf(draft.kind);
          const theirs = await chat.ask(editor.content.get, { name: draft.stored?.key ?? key });
          if (theirs.status === 'refused') return refusedSave(chat, draft, theirs);
          // The admin chose between the changes that they were shown, and no others.
          if (theirs.data.revision !== revision) return conflict(chat, draft, theirs.data);
          const rebased = { stored: storedOf(theirs.data), original: compact(editor, theirs.data.definition) };
          const { tree } = joined(draft, theirs.data, prefer === 'theirs' ? 'theirs' : 'mine');
          const priceWas = draft.stored && draft.priceWas;
          return { ...rebased, priceWas, tree: (await check(chat, { ...draft, ...rebased }, tree)).tree };
        },
        (draft) => showPanel(chat, draft, { news: chat.t.editors.merged }),
      ),
  }),
];
