import { storedValue } from './choices';
import type { Applied, Description, Input, Section, Skills } from './description';
import { isFitting } from './fitting';
import { effectFaults, effectKind, settledEffect, strength } from './inputs/effects';
import { line, oneOf } from './inputs/plain';
import type { Chat, Texts } from './texts';
import { isTree, listOf, type Path, type Tree, treeOf, valueAt, without, withValue } from './tree';

export const MAX_EFFECTS = 10;
const MAX_INPUTS = 5;

const targets = (texts: Texts): Readonly<Record<string, string>> => texts.editors.skillTargets;

/** Nothing where skills do not fit, or where the field holds something of the admin's own. */
export function skillsOf({ skills }: Description, tree: Tree): Skills | undefined {
  return skills && isFitting(tree, skills.fits) && Array.isArray(valueAt(tree, skills.path) ?? []) ? skills : undefined;
}

function effectInputs(path: Path): Input[] {
  return [
    { name: 'skillEffect', path, notation: effectKind },
    { name: 'strength', path, notation: strength },
    { name: 'effectRounds', path: [...path, 'duration'], notation: line },
    {
      name: 'effectTarget',
      path: [...path, 'target'],
      notation: { ...oneOf(targets), read: (text) => ({ value: storedValue(targets, text) }) },
    },
  ];
}

/** The form of a skill, with as much of its first effect as fits, or that of one effect. The place after the last adds one. */
export function skillSection(skills: Skills, tree: Tree, skill: number, effect?: number): Section | undefined {
  const list = listOf(valueAt(tree, skills.path));
  const at = [...skills.path, skill];
  const isNew = skill === list.length && effect === undefined;
  if (!isNew && !(isTree(list[skill]) && (effect ?? 0) <= listOf(valueAt(tree, [...at, 'effects'])).length))
    return undefined;
  const ofEffect = [...at, 'effects', effect ?? 0];
  const path = effect === undefined ? at : ofEffect;
  const own: Input[] = [
    { name: 'name', path: [...at, 'name'], notation: line },
    ...effectInputs(ofEffect).slice(0, MAX_INPUTS - 1 - skills.inputs.length),
    ...skills.inputs.map((input) => ({ ...input, path: [...at, ...input.path] })),
  ];
  const inputs = effect === undefined ? own : effectInputs(path);
  const settle = (read: Tree, chat: Chat): Applied => {
    if (valueAt(read, path) === undefined) return { tree: read, errors: [] };
    const written = settledEffect(treeOf(valueAt(read, ofEffect)));
    // What has become a strike has no rounds, and this form may have no input in which to empty them.
    const dropsRounds = written['type'] === 'strike' && !inputs.some(({ name }) => name === 'effectRounds');
    const settled = dropsRounds ? without(written, ['duration']) : written;
    return { tree: withValue(read, ofEffect, settled), errors: effectFaults(chat, settled) };
  };
  return { name: effect === undefined ? 'skill' : 'effect', skill, effect, path, inputs, settle };
}
