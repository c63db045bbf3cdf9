import type { FormControl, EntryForms, FormGroup } from '@fragua/contracts';
import { type ComponentType, type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type Reading, useReading } from '../../parts/asking';
import type { Definition, Entry, Kind } from '../sections';
import type { Place, PlaceOf } from './places';
import type { Placed, Read, Typed } from './reading';
import type { Path } from './values';

/** What all the forms of a desk share. */
export interface Bench {
  readonly forms: EntryForms;
  readonly kinds: readonly Kind[];
  /** Rises with every save. */
  readonly version: number;
  refresh(): void;
  /** Asked for once in each version. */
  get<T>(route: string): Promise<T>;
  entries(kind: string): Promise<readonly Entry[]>;
  /** Opens the form of a new entry over this one. */
  create(kind: string, name: string, onCreated: (key: string) => void): void;
}

/** The entry in one form. */
export interface Editing {
  readonly entry: Definition;
  /** The server's last reading, which may lag behind the typing. */
  readonly last?: { readonly typed: Typed; readonly read: Read };
  readonly errors: readonly Placed[];
  readonly warnings: readonly Placed[];
  write(place: Place, value: unknown): void;
  replace(entry: Definition): void;
}

export interface ControlProps<Is extends FormControl['is']> {
  readonly place: PlaceOf<Is>;
  /** Handed in, as fields hold controls that hold fields. */
  readonly Field: ComponentType<{ place: Place }>;
  readonly Groups: ComponentType<{ groups: readonly FormGroup[]; row: Path }>;
}

export const BenchContext = createContext<Bench | undefined>(undefined);
export const EditingContext = createContext<Editing | undefined>(undefined);

function useProvided<T>(context: Context<T | undefined>): T {
  const value = useContext(context);
  if (!value) throw new Error('used outside a form');
  return value;
}

export const useBench = (): Bench => useProvided(BenchContext);
export const useEditing = (): Editing => useProvided(EditingContext);

/** All the entries of a kind, retired ones too. With no kind, none. */
export function useEntries(kind: string | undefined): Reading<readonly Entry[]> {
  const bench = useBench();
  return useReading(async () => (kind === undefined ? [] : bench.entries(kind)), kind ?? '', bench.version);
}

export function useShared<T>(route: string): Reading<T> {
  const bench = useBench();
  return useReading(() => bench.get<T>(route), route, bench.version);
}
