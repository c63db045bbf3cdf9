import { bySection, type EntryKind, entryKindOf } from '@fragua/contracts';
import type { ContentField, ContentKind } from '@fragua/kernel';
import { LABELS } from '../choices';
import type { Description, EditedKind, Input, Notation, Section, Touches } from '../description';
import { editors } from '../es/editors';
import { drops, range } from '../inputs/drops';
import { goals } from '../inputs/goals';
import { cost, itemCounts, itemKey, itemKeys, price, reference, weightedMobs } from '../inputs/goods';
import {
  amount,
  chance,
  description,
  heading,
  line,
  namedList,
  oneOf,
  role,
  seconds,
  windowStart,
  words,
  yesOrNo,
} from '../inputs/plain';
import { schedule, weekdays } from '../inputs/schedule';
import type { Path } from '../tree';
import { areaTouches } from './area';
import { itemTouches, SHOP_PRICE } from './item';
import { mobTouches } from './mob';
import { mutationTouches } from './mutation';
import { offerTouches } from './offer';
import { pursuitTouches } from './pursuit';

const TOUCHES: Partial<Record<EntryKind, Touches>> = {
  item: itemTouches,
  offer: offerTouches,
  area: areaTouches,
  mob: mobTouches,
  mutation: mutationTouches,
  quest: pursuitTouches,
  achievement: pursuitTouches,
};

const NOTATIONS = {
  text: line,
  number: line,
  date: line,
  heading,
  description,
  count: amount,
  flag: yesOrNo,
  chance,
  seconds,
  role,
  words,
  namedList,
  range,
  start: windowStart,
  itemCounts,
  goods: price,
  cost,
  drops,
  weighted: weightedMobs,
  keys: itemKeys,
  goals,
  schedule,
  weekdays,
};

function notationOf(field: ContentField): Notation {
  if (field.is === 'rows') throw new Error(`the rows of ${field.name} have a form each, so they belong in no group`);
  if (field.is === 'key') return field.of === 'item' ? itemKey : reference(entryKindOf(field.of));
  const labels = LABELS[field.name];
  return field.is === 'choice' ? (labels ? oneOf(labels) : line) : NOTATIONS[field.is];
}

/** Descriptors name their labels freely, so a missing one is found here, at the start. */
function labelled<T extends object>(texts: T, name: string): keyof T {
  if (!Object.hasOwn(texts, name)) throw new Error(`the editor's texts have no label "${name}"`);
  return name as keyof T;
}

function inputsOf(fields: readonly ContentField[], ...within: Path): Input[] {
  return fields.map((field) => ({
    name: labelled(editors.inputs, field.name),
    path: [...within, ...field.path],
    notation: notationOf(field),
    fits: field.fits,
  }));
}

function describeEditor(content: ContentKind<unknown, EntryKind>): Description {
  const { name: kind, groups, fields = [] } = content;
  const levels = fields.find((field) => field.is === 'rows');
  return {
    headline: ({ say }, entry) => ({ title: say.template(content.identify(entry).name) }),
    ...TOUCHES[kind],
    content,
    sections: groups.map((row) =>
      row.map(({ name, path, json, fits, fields: own }) => ({
        name: labelled(editors.sections, name),
        path,
        json,
        fits,
        inputs: [...inputsOf(own), ...(kind === 'item' && name === 'value' ? [SHOP_PRICE] : [])],
      })),
    ),
    choices: fields.flatMap(({ name, path, is }) => {
      const labels = is === 'choice' && LABELS[name];
      return labels ? [{ field: labelled(editors.choices, name), path, labels }] : [];
    }),
    levelSections:
      levels &&
      ((level, place) => {
        const path = [...levels.path, place];
        const parts = (levels.groups ?? []).map(({ name, path: within, fields: own }): Section => {
          const inputs = inputsOf(own, ...path);
          return { name: labelled(editors.sections, name), level, row: path, path: [...path, ...within], inputs };
        });
        return [
          { name: 'level', level, row: path, path, json: 'whole', inputs: inputsOf(levels.fields, ...path) },
          ...parts,
        ];
      }),
  };
}

export const EDITED_KINDS = Object.keys(editors.kinds).map((kind) => labelled(editors.kinds, entryKindOf(kind)));

const EDITORS = bySection(describeEditor);

export function editorOf(kind: EditedKind): Description {
  return EDITORS[`${kind}s`];
}
