import type { Button, Control, Field, Menu, View } from '@fragua/contracts';
import { COLORS, lines } from '@fragua/gateway/chat';
import type { Section, Skills } from './description';
import type { Draft } from './drafts';
import { valueOf } from './form';
import { shortened } from './preview';
import { sectionId, sectionLabel } from './sections';
import { MAX_EFFECTS, skillSection } from './skill-sections';
import type { Chat } from './texts';
import { isTree, listOf, type Tree, valueAt } from './tree';

const MAX_NAME = 60;
const MAX_EFFECTS_TEXT = 180;

function nameOf({ t }: Chat, skill: unknown): string {
  const builtIns: Readonly<Record<string, string>> = t.editors.abilities;
  const name = String(isTree(skill) ? skill['name'] : skill);
  return shortened((!isTree(skill) && Object.hasOwn(builtIns, name) && builtIns[name]) || name, MAX_NAME);
}

function effectsOf(skills: Skills, tree: Tree, skill: number): Section[] {
  return listOf(valueAt(tree, [...skills.path, skill, 'effects']))
    .slice(0, MAX_EFFECTS)
    .flatMap((_, effect) => skillSection(skills, tree, skill, effect) ?? []);
}

function effectText(chat: Chat, tree: Tree, { inputs }: Section): string {
  return inputs
    .flatMap((input) => {
      const value = valueOf(tree, input);
      if (value === undefined) return [];
      const text = input.notation.write(value, chat);
      return input.name === 'effectRounds' ? chat.t.editors.forRounds(text) : text;
    })
    .join(' · ');
}

function skillField(chat: Chat, skills: Skills, tree: Tree, skill: number): Field {
  const own = skills.inputs.map(({ name, path, notation }) => {
    const value = valueAt(tree, [...skills.path, skill, ...path]);
    return value !== undefined && `${chat.t.editors.inputs[name][0]}: ${notation.write(value, chat)}`;
  });
  const effects = effectsOf(skills, tree, skill).map((effect) => effectText(chat, tree, effect));
  return {
    name: `${skill + 1}. ${nameOf(chat, valueAt(tree, [...skills.path, skill]))}`,
    value: shortened(lines(...effects, ...own), MAX_EFFECTS_TEXT) || chat.t.editors.builtIn,
    inline: true,
  };
}

/** An entry's skills, with the controls of the one in hand. */
export function skillsPage(chat: Chat, draft: Draft, skills: Skills, focus: number, retry?: Section): View {
  const { editors } = chat.t;
  const { id, version, tree } = draft;
  const list = listOf(valueAt(tree, skills.path)).slice(0, skills.max);
  const skill = Math.min(focus, list.length - 1);
  const [own, effects] =
    skill < 0 ? [undefined, []] : [skillSection(skills, tree, skill), effectsOf(skills, tree, skill)];
  const name = nameOf(chat, list[skill]);
  const form = (section: Section): { draft: string; section: string } => ({ draft: id, section: sectionId(section) });
  const opens = (label: string, section?: Section): Menu['options'] =>
    section ? [{ label, action: chat.action('editor-form', form(section)) }] : [];
  const removes = (label: string, effect?: number): Menu['options'][number] => ({
    label,
    action: chat.action('editor-unskill', { draft: id, version, skill, effect }),
  });
  const menu = (label: string, options: Menu['options']): Control[][] =>
    options.length > 0 ? [[{ kind: 'menu', label, options }]] : [];
  const button = (label: string, section: Section | undefined): Button[] =>
    section ? [chat.button(label, 'editor-form', form(section), { style: 'primary' })] : [];
  const hasRoom = list.length < skills.max;
  const others = list.map((each, place) => ({
    label: `${place + 1}. ${nameOf(chat, each)}`,
    action: chat.action('editor-show', { draft: id, skill: place }),
  }));
  const builtIns = Object.entries(skills.builtIns && hasRoom ? editors.abilities : {}).map(([value, label]) => ({
    label: String(label),
    action: chat.action('editor-ability', { draft: id, version, value }),
  }));
  const canGrow = own && effects.length < MAX_EFFECTS;
  return {
    text: list.length === 0 ? editors.noSkills : undefined,
    fields: list.map((_, place) => skillField(chat, skills, tree, place)),
    color: COLORS.plain,
    controls: [
      ...menu(editors.skillInHand(name), others.length > 1 ? others : []),
      ...menu(`${editors.edit}: ${name}`, [
        ...opens(editors.editSkill, own),
        ...effects.flatMap((effect) => opens(sectionLabel(chat, effect), effect)),
        ...opens(editors.addEffect, canGrow ? skillSection(skills, tree, skill, effects.length) : undefined),
      ]),
      ...menu(`${editors.remove}: ${name}`, [
        ...(skill < 0 ? [] : [removes(editors.removeSkill)]),
        ...(effects.length > 1 ? effects : []).map(({ effect = 0 }) =>
          removes(editors.removeEffect(effect + 1), effect),
        ),
      ]),
      ...menu(editors.addBuiltIn, builtIns),
      [
        ...button(editors.fix, retry),
        ...button(editors.addSkill, hasRoom ? skillSection(skills, tree, list.length) : undefined),
        chat.button(editors.save, 'editor-save', { draft: id, version }, { style: 'success' }),
        chat.button(editors.back, 'editor-show', { draft: id }),
      ],
    ],
    replaces: true,
  };
}
