import { refuse } from '@fragua/contracts';
import { arg, COLORS, hidden, lines, type Outcome } from '@fragua/gateway/chat';
import { type Finding, type Refusal, sameJson } from '@fragua/kernel';
import { changeDraft, withDraft } from './buttons';
import { check, type Checked } from './check';
import type { FieldError, Section } from './description';
import { type Draft, Drafts } from './drafts';
import { applyTexts, changedTexts, fingerprint, inputAt, showForm, treeFor } from './form';
import { MAX_INPUT } from './inputs/plain';
import { isTaken, withFollowingKey } from './keys';
import { editorOf } from './kinds';
import { SHOP_PRICE } from './kinds/item';
import { refuseInPanel, type Showing, showPanel } from './panel';
import { errorLines } from './preview';
import { findSection, levelsOf, sectionId } from './sections';
import { checkPrice, takesPrice } from './shop-price';
import { type Chat, chatCommand } from './texts';
import { type Tree, valueAt, withValue } from './tree';

const word = hidden(arg.word);
const number = hidden(arg.number);
const ofAdmins = { topic: 'admin', admin: true, right: 'content' } as const;

function withSection(
  chat: Chat,
  pressed: { draft?: string; section?: string },
  run: (draft: Draft, section: Section) => Promise<Outcome> | Outcome,
): Promise<Outcome> {
  return withDraft(chat, pressed, (draft) => {
    const section = findSection(editorOf(draft.kind), draft.tree, pressed.section ?? '');
    return section ? run(draft, section) : refuse('unknown_action', {});
  });
}

/** A form cannot answer a form, so what was typed is kept, and a button opens it again. */
async function keepAndRefuse(
  chat: Chat,
  { id }: Draft,
  section: Section,
  texts: Record<string, string>,
  refusal: Refusal,
  news: string,
): Promise<Outcome> {
  const entries = Object.entries(texts);
  const tooLong = entries.filter(([, text]) => text.length > MAX_INPUT).map(([, text]) => text);
  const fitting = Object.fromEntries(entries.filter(([, text]) => text.length <= MAX_INPUT));
  return withDraft(chat, { draft: id }, async (draft) => {
    const kept = await new Drafts(chat).keepTyped(draft, sectionId(section), fitting);
    const refused = await refuseInPanel(chat, kept, refusal, { news, ...focusOf(section), retry: section });
    const file = tooLong.length > 0 ? { name: 'typed.txt', content: tooLong.join('\n\n') } : undefined;
    return { ...refused, view: { ...refused.view, file } };
  });
}

function focusOf({ level, skill }: Section): Showing {
  return { level, skill };
}

/** The reader keeps a faulty skill of an item, which might be the admin's own data. One from a skill's form is not. */
function faultsOf({ errors, warnings }: Checked, section: Section): Finding[] {
  const isOfSkill = ({ code, path }: Finding): boolean => code === 'inert_field' && path.endsWith('abilities');
  const ofSkills = section.skill === undefined ? [] : warnings.filter(isOfSkill);
  // What comes before the cause says that the skill is kept.
  return [...errors, ...ofSkills.map((fault) => ({ ...fault, message: fault.message.replace(/^[^:]*: /, '') }))];
}

/** A command that names a new entry says at once that its key is taken, and so does a form that names one. */
async function keyFaults(chat: Chat, draft: Draft, { key }: Tree): Promise<FieldError[]> {
  const isNewKey = draft.keyFollows && !draft.stored && typeof key === 'string' && key !== draft.tree['key'];
  if (!isNewKey || !(await isTaken(chat, draft.kind, key))) return [];
  return [{ code: 'already_exists', path: 'key', message: chat.t.editors.keyTaken(key), input: 'name' }];
}

async function submit(chat: Chat, draft: Draft, section: Section, shown?: string): Promise<Outcome> {
  const { editors } = chat.t;
  const drafts = new Drafts(chat);
  if (draft.request === drafts.request) return showPanel(chat, draft, focusOf(section));
  const texts = changedTexts(chat, treeFor(draft, section), section);
  const stale = (): Promise<Outcome> =>
    keepAndRefuse(chat, draft, section, texts, refuse('stale', {}), editors.staleForm);
  if (shown !== fingerprint(chat, treeFor(draft, section), section)) return stale();

  const applied = await applyTexts(chat, draft, section, texts);
  const shop = takesPrice(section) ? await checkPrice(chat, valueAt(applied.tree, SHOP_PRICE.path)) : undefined;
  const entry = shop ? withValue(applied.tree, SHOP_PRICE.path, undefined) : applied.tree;
  const checked = await check(chat, draft, withFollowingKey(draft, entry));
  const faults = faultsOf(checked, section);
  // Joining two admins' edits can leave faults, and mending one must not wait for the others.
  const earlier = faults.length > 0 ? faultsOf(await check(chat, draft, draft.tree), section) : [];
  const found = [
    ...faults.filter((error) => !earlier.some((old) => sameJson(old, error))),
    ...(shop?.errors ?? []),
  ].map((error) => ({ ...error, input: inputAt(section, error) }));
  const unread = applied.errors.map(({ input }) => input);
  // Without the input that could not be read, what is left of a skill is faulty in ways that the admin did not write.
  const isEcho = ({ input }: FieldError): boolean =>
    unread.includes(input) || (section.settle !== undefined && unread.length > 0);
  const errors = [...applied.errors, ...found.filter((error) => !isEcho(error))];
  if (checked.entry) errors.push(...(await keyFaults(chat, draft, checked.tree)));
  if (errors.length > 0)
    return keepAndRefuse(
      chat,
      draft,
      section,
      texts,
      refuse('invalid_entry', { errors }),
      lines(editors.formRefused, errorLines(chat, errors)),
    );

  const typed = Object.fromEntries(Object.entries(draft.typed).filter(([id]) => id !== sectionId(section)));
  const changes = { tree: checked.tree, typed, ...(shop && { price: shop.price }) };
  const changed = (await drafts.change(draft, changes)) ?? (await drafts.find(draft.id));
  return changed?.request === drafts.request ? showPanel(chat, changed, { ...focusOf(section), checked }) : stale();
}

export const editingCommands = [
  chatCommand({
    id: 'editor-show',
    ...ofAdmins,
    args: { draft: word, level: number, skill: number },
    run: (chat, { level, skill, ...pressed }) =>
      withDraft(chat, pressed, (draft) => showPanel(chat, draft, { level, skill })),
  }),
  chatCommand({
    id: 'editor-form',
    ...ofAdmins,
    answers: 'form',
    args: { draft: word, section: word },
    run: (chat, pressed) => withSection(chat, pressed, (draft, section) => showForm(chat, draft, section)),
  }),
  chatCommand({
    id: 'editor-submit',
    ...ofAdmins,
    args: { draft: word, section: word, shown: word },
    run: (chat, pressed) => withSection(chat, pressed, (draft, section) => submit(chat, draft, section, pressed.shown)),
  }),
  chatCommand({
    id: 'editor-choose',
    ...ofAdmins,
    args: { draft: word, version: number, field: word, value: word },
    run: (chat, { field, value = '', ...pressed }) =>
      changeDraft(
        chat,
        pressed,
        async (draft) => {
          const choice = editorOf(draft.kind).choices?.find((each) => each.field === field);
          if (!choice || !Object.hasOwn(choice.labels(chat.t), value)) return refuse('unknown_action', {});
          // Equipment never stacks, and what stops being equipment should not inherit that.
          const wasGear = field === 'type' && draft.tree['type'] === 'equipment';
          const tree = wasGear ? withValue(draft.tree, ['stackable'], undefined) : draft.tree;
          return { tree: (await check(chat, draft, withValue(tree, choice.path, value))).tree };
        },
        (draft) => showPanel(chat, draft),
      ),
  }),
  chatCommand({
    id: 'editor-remove',
    ...ofAdmins,
    args: { draft: word, version: number, level: number },
    run: (chat, { level = 0, ...pressed }) =>
      changeDraft(
        chat,
        pressed,
        async (draft) => {
          const place = levelsOf(draft.tree).indexOf(level);
          if (place < 0) return refuse('unknown_action', {});
          return { tree: (await check(chat, draft, withValue(draft.tree, ['levels', place], undefined))).tree };
        },
        (draft) => showPanel(chat, draft, { level: levelsOf(draft.tree).findLast((other) => other < level) }),
      ),
  }),
  chatCommand({
    id: 'editor-file',
    ...ofAdmins,
    args: { draft: word },
    run: (chat, pressed) =>
      withDraft(chat, pressed, ({ kind, tree }) => ({
        status: 'done',
        data: { kind, entry: tree },
        view: {
          text: chat.t.editors.downloaded,
          file: { name: `${kind}.json`, content: `${JSON.stringify(tree, null, 2)}\n` },
        },
      })),
  }),
  chatCommand({
    id: 'editor-cancel',
    ...ofAdmins,
    args: { draft: word, version: number },
    run: (chat, pressed) =>
      changeDraft(
        chat,
        pressed,
        () => ({ closed: true }),
        ({ kind }) => ({
          status: 'done',
          data: { kind },
          view: { text: chat.t.editors.cancelled, color: COLORS.plain, replaces: true },
        }),
      ),
  }),
];
