import { MAX_CONTENT_LEVEL } from '@fragua/contracts';
import type { Description, Section } from './description';
import { essentialsOf } from './essentials';
import { skillSection, skillsOf } from './skill-sections';
import type { Chat } from './texts';
import { listOf, type Tree, valueAt } from './tree';

/** Every kind has it: the entry as JSON, pasted or uploaded. */
export const WHOLE_ENTRY: Section = { name: 'json', path: [], inputs: [], json: 'whole' };

export function levelsOf(tree: Tree): number[] {
  return listOf(tree['levels']).map((level) => Number(valueAt(level, ['level'])));
}

/** A level that the area lacks takes the place after the last. */
export function levelSections(editor: Description, tree: Tree, level: number): Section[] {
  if (!(level >= 1 && level <= MAX_CONTENT_LEVEL)) return [];
  const levels = levelsOf(tree);
  return editor.levelSections?.(level, levels.includes(level) ? levels.indexOf(level) : levels.length) ?? [];
}

export function sectionId({ name, level, skill, effect }: Section): string {
  if (skill !== undefined) return effect === undefined ? `skill-${skill}` : `skill-${skill}-${effect}`;
  if (level === undefined) return name;
  return name === 'level' ? String(level) : `${level}-${name}`;
}

export function findSection(editor: Description, tree: Tree, id: string): Section | undefined {
  if (/^\d/.test(id)) return levelSections(editor, tree, parseInt(id, 10)).find((each) => sectionId(each) === id);
  if (id === 'essentials') return essentialsOf(editor, tree);
  const [, skill, effect] = /^skill-(\d{1,2})(?:-(\d{1,2}))?$/.exec(id) ?? [];
  const skills = skillsOf(editor, tree);
  if (skill && skills) return skillSection(skills, tree, Number(skill), effect ? Number(effect) : undefined);
  return [...editor.sections.flat(), WHOLE_ENTRY].find(({ name }) => name === id);
}

export function sectionLabel({ t }: Chat, { name, level, skill, effect }: Section): string {
  if (skill !== undefined) return `${t.editors.sections[name]} ${(effect ?? skill) + 1}`;
  return level === undefined ? t.editors.sections[name] : `${t.editors.sections[name]} ${level}`;
}
