import type { Fit } from '@fragua/kernel';
import type { Description, Input, Section } from './description';
import { isBlank, type Tree, valueAt } from './tree';

/** Until the choice is made, everything may yet fit. */
export function isFitting(tree: Tree, fit: Fit | undefined): boolean {
  const chosen = fit && valueAt(tree, fit.path);
  return !fit || isBlank(chosen) || fit.among.includes(String(chosen));
}

/** Those that fit, and any other that holds a value which they do not show, so that it can be seen and cleared. */
export function fittingSections(editor: Description, tree: Tree): Section[] {
  const all = editor.sections.flat();
  const fitting = all.filter(({ fits }) => isFitting(tree, fits));
  const shown = new Set(fitting.flatMap(({ inputs }) => inputs.map(({ path }) => path.join())));
  const holdsMore = ({ inputs }: Section): boolean =>
    inputs.some(({ path }) => !shown.has(path.join()) && !isBlank(valueAt(tree, path)));
  return all.filter((section) => fitting.includes(section) || holdsMore(section));
}

/** A form cannot change while it is open, so an input that depends on another of the same form is always there. */
export function fittingInputs({ inputs }: Section, tree: Tree): Input[] {
  return inputs.filter(
    ({ fits }) => isFitting(tree, fits) || inputs.some(({ path }) => path.join() === fits?.path.join()),
  );
}
