import type { FormControl, FormGroup } from '@fragua/contracts';
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useTexts } from '../../texts';
import { CardsInput } from '../cards/cards-input';
import { type ControlProps, useEditing } from './context';
import { DropsInput } from './drops';
import { Framed } from './frame';
import {
  CardInput,
  ChoiceInput,
  ChoicesInput,
  DateInput,
  FlagInput,
  NumberInput,
  ServerInput,
  TextInput,
  TimeInput,
} from './inputs';
import { KeyInput } from './picker';
import { isMisshapen, isSet, pathOf, type Place, type PlaceOf, shownGroups, written } from './places';
import { ByItemInput, ListInput, WeightedInput } from './rows';
import { type Path, pathText } from './values';
import { groupLabel, labelOf } from './words';

const CONTROLS: { readonly [Is in FormControl['is']]: ComponentType<ControlProps<Is>> } = {
  text: TextInput,
  number: NumberInput,
  flag: FlagInput,
  choice: ChoiceInput,
  choices: ChoicesInput,
  date: DateInput,
  time: TimeInput,
  server: ServerInput,
  key: KeyInput,
  card: CardInput,
  cards: CardsInput,
  list: ListInput,
  byItem: ByItemInput,
  weighted: WeightedInput,
  drops: DropsInput,
};

/** Hardly an entry goes without these, so they are open while still empty. */
const ESSENTIAL = ['value', 'drops', 'rewards', 'pool', 'requirements', 'when', 'times', 'levels'];

function controlFor<Is extends FormControl['is']>(is: Is, place: PlaceOf<Is>): VNode {
  const Input: ComponentType<ControlProps<Is>> = CONTROLS[is];
  return <Input place={place} Field={Field} Groups={Groups} />;
}

function Field({ place }: { place: Place }): VNode {
  const t = useTexts();
  if (!isMisshapen(useEditing().entry, place)) return controlFor(place.field.is, place);
  return (
    <Framed place={place}>
      <p class="soft">{t.forms.misshapen}</p>
    </Framed>
  );
}

function Fields({ group, row }: { group: FormGroup; row: Path }): VNode {
  const t = useTexts();
  // A group whose first field has its very name says it once.
  const isEchoed = group.fields[0] !== undefined && labelOf(t, group.fields[0]) === groupLabel(t, group.name);
  return (
    <div class={`fields ${isEchoed ? 'echoed' : ''}`}>
      {group.fields.map((field) => (
        <Field key={`${field.name} ${field.path.join()}`} place={{ field, row }} />
      ))}
    </div>
  );
}

/** It is folded while it holds nothing, and never over an error. */
function Part({ group, row, isOpen: always }: { group: FormGroup; row: Path; isOpen: boolean }): VNode {
  const t = useTexts();
  const { entry, errors, replace } = useEditing();
  const [toggled, setToggled] = useState<boolean>();
  const places = group.fields.map((field) => ({ field, row }));
  const holdsAny = places.some((place) => isSet(entry, place));
  const isFaulty = places.some((place) => errors.some(({ at }) => at?.startsWith(pathText(pathOf(place)))));
  const isOwn = group.fits !== undefined && !group.fits.loose;
  const isOpen = isFaulty || (toggled ?? (always || holdsAny || isOwn || ESSENTIAL.includes(group.name)));
  const name = groupLabel(t, group.name);
  const mayClear =
    isOpen && holdsAny && !always && group.fields.length > 1 && !group.fields.some(({ required }) => required);
  return (
    <div role="group" aria-label={name} class="part">
      <details open={isOpen}>
        <summary
          onClick={(event) => {
            event.preventDefault();
            setToggled(!isOpen);
          }}
        >
          {name}
        </summary>
        {isOpen && (
          <div onFocusIn={() => setToggled(true)}>
            <Fields group={group} row={row} />
          </div>
        )}
      </details>
      {mayClear && (
        <button
          type="button"
          class="button quiet clear"
          aria-label={t.forms.clearGroup(name)}
          onClick={() => replace(places.reduce((so, place) => written(so, place, undefined), entry))}
        >
          {t.forms.clear}
        </button>
      )}
    </div>
  );
}

/** What no field shows, such as an admin's own metadata, passes through untouched. */
export function Groups({
  groups,
  row,
  allOpen = false,
}: {
  groups: readonly FormGroup[];
  row: Path;
  allOpen?: boolean;
}): VNode {
  const { entry } = useEditing();
  return (
    <div class="parts">
      {shownGroups(groups, entry, row).map((group) =>
        group.name === 'base' ? (
          <Fields key={group.name} group={group} row={row} />
        ) : (
          <Part key={group.name} group={group} row={row} isOpen={allOpen} />
        ),
      )}
    </div>
  );
}
