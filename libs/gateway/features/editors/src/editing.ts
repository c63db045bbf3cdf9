import { refuse } from '@fragua/contracts';
import { arg, COLORS, hidden, lines, type Outcome } from '@fragua/gateway/chat';
import { type Refusal, sameJson } from '@fragua/kernel';
import { changeDraft, withDraft } from './buttons';
import { check } from './check';
import type { Section } from './description';
import { type Draft, Drafts } from './drafts';
import { applyTexts, changedTexts, fingerprint, formOf, inputAt } from './form';
import { MAX_INPUT } from './inputs/plain';
import { editorOf } from './kinds';
import { refuseInPanel, showPanel } from './panel';
import { errorLines } from './preview';
import { findSection, levelsOf, sectionId } from './sections';
import { type Chat, chatCommand } from './texts';
import { withValue } from './tree';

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
    const refused = await refuseInPanel(chat, kept, refusal, { news, level: section.level, retry: section });
    const file = tooLong.length > 0 ? { name: 'typed.txt', content: tooLong.join('\n\n') } : undefined;
    return { ...refused, view: { ...refused.view, file } };
  });
}

async function submit(chat: Chat, draft: Draft, section: Section, shown?: string): Promise<Outcome> {
  const { editors } = chat.t;
  const drafts = new Drafts(chat);
  if (draft.request === drafts.request) return showPanel(chat, draft, { level: section.level });
  const texts = changedTexts(chat, draft.tree, section);
  const stale = (): Promise<Outcome> =>
    keepAndRefuse(chat, draft, section, texts, refuse('stale', {}), editors.staleForm);
  if (shown !== fingerprint(chat, draft.tree, section)) return stale();

  const applied = await applyTexts(chat, draft, section, texts);
  const checked = await check(chat, draft, applied.tree);
  // Joining two admins' edits can leave faults, and mending one must not wait for the others.
  const earlier = checked.errors.length > 0 ? (await check(chat, draft, draft.tree)).errors : [];
  const found = checked.errors
    .filter((error) => !earlier.some((old) => sameJson(old, error)))
    .map((error) => ({ ...error, input: inputAt(section, error) }));
  const unread = applied.errors.map(({ input }) => input);
  const errors = [...applied.errors, ...found.filter(({ input }) => !unread.includes(input))];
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
  const changed = (await drafts.change(draft, { tree: checked.tree, typed })) ?? (await drafts.find(draft.id));
  return changed?.request === drafts.request ? showPanel(chat, changed, { level: section.level, checked }) : stale();
}

export const editingCommands = [
  chatCommand({
    id: 'editor-show',
    ...ofAdmins,
    args: { draft: word, level: number },
    run: (chat, pressed) => withDraft(chat, pressed, (draft) => showPanel(chat, draft, { level: pressed.level })),
  }),
  chatCommand({
    id: 'editor-form',
    ...ofAdmins,
    answers: 'form',
    args: { draft: word, section: word },
    run: (chat, pressed) =>
      withSection(chat, pressed, (draft, section) => {
        const form = formOf(chat, draft, section);
        return {
          status: 'done',
          data: { kind: draft.kind, section: sectionId(section) },
          view: { title: form.title, form },
        };
      }),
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
