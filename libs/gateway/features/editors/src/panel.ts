import {
  type Button,
  type Control,
  type Field,
  MAX_CONTENT_LEVEL,
  MAX_LIST,
  type Menu,
  type View,
} from '@fragua/contracts';
import { COLORS, inRows, lines, type Outcome } from '@fragua/gateway/chat';
import type { Refusal } from '@fragua/kernel';
import { check, type Checked } from './check';
import type { Choice, Description, Section } from './description';
import type { Draft } from './drafts';
import { essentialsOf } from './essentials';
import { fittingSections } from './fitting';
import { editorOf } from './kinds';
import { errorLines, missingText, sectionFields, shortened, warningFields } from './preview';
import { withRolePicker } from './role-picker';
import { findSection, levelSections, levelsOf, sectionId, sectionLabel, WHOLE_ENTRY } from './sections';
import { checkPrice, withPrice } from './shop-price';
import { skillsOf } from './skill-sections';
import { skillsPage } from './skills-page';
import type { Chat } from './texts';
import { valueAt } from './tree';

/** A menu holds 25 options, and a level has three forms. */
const LEVELS_PER_PAGE = 8;
/** Of the levels' further forms, so many are previewed: those of the level in hand first. */
const SHOWN_PARTS = 4;
const MAX_DESCRIPTION = 400;
const MAX_ROWS = 5;

export interface Showing {
  /** What just happened. */
  readonly news?: string;
  /** The level that the admin is working on; its page of levels is shown. */
  readonly level?: number;
  /** The skill that the admin is working on; the page of skills is shown. */
  readonly skill?: number;
  /** The section whose form was just refused. */
  readonly retry?: Section;
  /** Of the entry as it was submitted, which still holds what the reader dropped with a warning. */
  readonly checked?: Checked;
}

function formAction(draft: Draft, section: Section): { draft: string; section: string } {
  return { draft: draft.id, section: sectionId(section) };
}

function choiceMenu(chat: Chat, draft: Draft, { entry, missing }: Checked, { field, path, labels }: Choice): Menu {
  const all = labels(chat.t);
  const chosen = missing.includes(field) ? undefined : all[String(valueAt(entry, path))];
  return {
    kind: 'menu',
    label: `${chat.t.editors.choices[field]}: ${chosen ?? '…'}`,
    options: Object.entries(all).map(([value, label]) => ({
      label,
      action: chat.action('editor-choose', { draft: draft.id, version: draft.version, field, value }),
    })),
  };
}

/** One page of an area's levels, and the controls that add, edit and remove them. */
function levelsPart(
  chat: Chat,
  editor: Description,
  draft: Draft,
  focus?: number,
): { fields: Field[]; parts: Section[]; controls: Control[][] } {
  if (!editor.levelSections) return { fields: [], parts: [], controls: [] };
  const { editors, paging } = chat.t;
  const { id, version, tree } = draft;
  const levels = levelsOf(tree);
  const place = Math.max(
    0,
    levels.findLastIndex((level) => level <= (focus ?? 0)),
  );
  const start = place - (place % LEVELS_PER_PAGE);
  const forms = levels.slice(start, start + LEVELS_PER_PAGE).flatMap((level) => levelSections(editor, tree, level));
  const sections = forms.filter(({ name }) => name === 'level');
  const others = forms.filter(({ name }) => name !== 'level');
  const inHandFirst = others.toSorted((a, b) => Number(b.level === focus) - Number(a.level === focus));
  const fields = [
    ...sectionFields(chat, editor, tree, sections),
    ...sectionFields(chat, editor, tree, inHandFirst).slice(0, SHOWN_PARTS),
  ];
  const parts = focus === undefined ? [] : levelSections(editor, tree, focus).slice(1);
  const open = (label: string, level: number, more: Pick<Button, 'style' | 'disabled'>): Button =>
    chat.button(label, 'editor-form', { draft: id, section: level }, more);
  const turn = (label: string, level?: number): Button[] =>
    level === undefined ? [] : [chat.button(label, 'editor-show', { draft: id, level })];
  const next = Math.max(0, ...levels) + 1;
  const buttons = [
    ...(focus === undefined ? [] : [open(`${editors.sections.level} ${focus}`, focus, { style: 'primary' })]),
    ...(focus === next
      ? []
      : [open(editors.addLevel, next, { disabled: levels.length >= MAX_LIST || next > MAX_CONTENT_LEVEL })]),
    ...turn(paging.previous, levels[start - LEVELS_PER_PAGE]),
    ...turn(paging.next, levels[start + LEVELS_PER_PAGE]),
  ];
  const menu = (label: string, listed: Section[], action: (section: Section) => string): Menu[] => [
    {
      kind: 'menu',
      label,
      options: listed.map((section) => ({
        label: section.name === 'level' ? `${label} ${section.level}` : sectionLabel(chat, section),
        action: action(section),
      })),
    },
  ];
  const menus = [
    menu(editors.editLevel, forms, (section) => chat.action('editor-form', formAction(draft, section))),
    menu(editors.removeLevel, sections, ({ level }) => chat.action('editor-remove', { draft: id, version, level })),
  ];
  return { fields, parts, controls: [buttons, ...(sections.length > 0 ? menus : [])] };
}

/** The buttons that lead out of the entry's own forms. */
function furtherButtons(chat: Chat, editor: Description, { id, kind, tree, stored }: Draft): Button[] {
  const { editors } = chat.t;
  const deck = valueAt(tree, ['metadata', 'deck']);
  const hasSkills = skillsOf(editor, tree) && (kind !== 'item' || tree['type'] !== undefined);
  return [
    ...(hasSkills ? [chat.button(editors.skills, 'editor-show', { draft: id, skill: 0 })] : []),
    ...(kind === 'item' && tree['type'] === 'card'
      ? [chat.button(editors.cardEditor, 'deck-edit', { name: typeof deck === 'string' ? deck : undefined })]
      : []),
    ...(stored ? [chat.button(editors.duplicate, 'editor-duplicate', { draft: id })] : []),
  ];
}

/** Buttons where there is room for them, and else a menu of the sections above the further ones. */
function sectionRows(chat: Chat, sections: readonly Button[], further: Button[], room: number): Control[][] {
  const rows = inRows([...sections, ...further]);
  if (rows.length <= room) return rows;
  const options = sections.map(({ label, action }) => ({ label, action }));
  return [[{ kind: 'menu', label: chat.t.editors.editSection, options }], ...inRows(further)];
}

function panel(chat: Chat, draft: Draft, checked: Checked, { news, level, skill, retry }: Showing): View {
  const { editors } = chat.t;
  const { id, version, kind, tree, stored, typed } = draft;
  const editor = editorOf(kind);
  const headline = checked.entry ? editor.headline(chat, checked.entry, checked.missing) : {};
  const levels = levelsPart(chat, editor, draft, level);
  const open = (section: Section): Button =>
    chat.button(sectionLabel(chat, section), 'editor-form', formAction(draft, section), {
      style: Object.hasOwn(typed, sectionId(section))
        ? 'danger'
        : section.name === 'essentials'
          ? 'primary'
          : undefined,
    });
  const waiting = Object.keys(typed).flatMap((each) => findSection(editor, tree, each) ?? []);
  const chosen = (editor.choices ?? []).map((choice) => choiceMenu(chat, draft, checked, choice));
  const status = lines(
    news,
    errorLines(chat, checked.errors),
    !retry &&
      waiting.length > 0 &&
      editors.notApplied(chat.say.list(waiting.slice(0, 5).map((each) => sectionLabel(chat, each)))),
    missingText(chat, editor, checked),
  );
  const preview = lines(shortened(headline.text ?? '', MAX_DESCRIPTION), chosen.map(({ label }) => label).join(' · '));
  const title = `${editors.kinds[kind]}: ${headline.title ?? '…'}`;
  const footer = stored ? editors.draftOf(stored.key, stored.revision, stored.retired) : editors.newDraft;
  const skills = skillsOf(editor, tree);
  if (skills && skill !== undefined) {
    const page = skillsPage(chat, draft, skills, skill, retry);
    return { ...page, title: `${title} · ${editors.skills}`, text: lines(status, page.text) || undefined, footer };
  }
  const sections = fittingSections(editor, tree);
  const essentials = stored ? undefined : essentialsOf(editor, tree);
  const buttons = [...(essentials ? [essentials] : []), ...sections, ...levels.parts].map(open);
  const room = MAX_ROWS - chosen.length - levels.controls.length - 1;
  return {
    ...headline,
    title,
    text: [status, preview].filter(Boolean).join('\n\n') || undefined,
    fields: [
      ...warningFields(chat, checked.warnings),
      ...sectionFields(chat, editor, withPrice(draft), sections),
      ...levels.fields,
    ],
    footer,
    color: headline.color ?? COLORS.plain,
    controls: withRolePicker(
      chat,
      editor,
      draft,
      [
        ...sectionRows(chat, buttons, furtherButtons(chat, editor, draft), room),
        ...chosen.map((menu) => [menu]),
        ...levels.controls,
        [
          ...(retry ? [chat.button(editors.fix, 'editor-form', formAction(draft, retry), { style: 'primary' })] : []),
          chat.button(editors.save, 'editor-save', { draft: id, version }, { style: 'success' }),
          chat.button(editors.cancel, 'editor-cancel', { draft: id, version }, { style: 'danger' }),
          open(WHOLE_ENTRY),
          chat.button(editors.download, 'editor-file', { draft: id }),
        ],
      ],
      level,
    ),
    replaces: true,
  };
}

/** The editor itself: a preview of the draft, with its sections as buttons. */
export async function showPanel(
  chat: Chat,
  draft: Draft,
  showing: Showing = {},
): Promise<Outcome & { readonly view: View }> {
  const own = showing.checked ?? (await check(chat, draft, draft.tree));
  const checked = { ...own, warnings: [...own.warnings, ...(await checkPrice(chat, draft.price)).warnings] };
  const { missing, warnings } = checked;
  return {
    status: 'done',
    data: { kind: draft.kind, entry: draft.tree, shopPrice: draft.price, missing, warnings },
    view: panel(chat, draft, checked, showing),
  };
}

/** A refusal that leaves the admin in the editor, with the draft as it stands. */
export async function refuseInPanel(
  chat: Chat,
  draft: Draft,
  refusal: Refusal,
  showing: Showing,
): Promise<Outcome & { readonly view: View }> {
  const { view } = await showPanel(chat, draft, showing);
  return { ...refusal, view: { ...view, color: COLORS.bad } };
}
