import {
  bySection,
  comparable,
  craftingSettingsSchema,
  kindNamed,
  type Reference,
  type WorldSection,
} from '@fragua/contracts';
import { nearestName } from './nearest';
import { fault, type Place, quoted, suggesting } from './report';

/** What the guild already has, so that naming it is no dead reference. */
export interface Known extends Partial<Record<WorldSection, Iterable<string>>> {
  /** Those of its mobs. */
  readonly tags?: Iterable<string>;
  /** The guild's `fuelItem` setting. */
  readonly fuelItem?: string;
}

/** A guess compares a key with every defined one, so a file of dead references gets guesses for its first few. */
const MAX_GUESSES = 25;

/** Gathers the keys that a file defines and those that it names, to match them once all of it has been read. */
export class Links {
  private readonly defined: Record<WorldSection, Set<string>>;
  private readonly named: { readonly entry: Place; readonly references: readonly Reference[] }[] = [];
  /** A guild, unlike a file, may have had the entry and retired it. */
  private readonly inGuild: boolean;
  /** All that a goal may call a mob. */
  private readonly mobNames = new Set<string>();
  private fuelItem: string | undefined;
  private firstFurnace: Place | undefined;

  constructor(known?: Known) {
    // Of a guild whose setting was not passed in, the fuel is not known.
    this.fuelItem = known ? known.fuelItem : craftingSettingsSchema.parse({}).fuelItem;
    this.inGuild = known !== undefined;
    this.defined = bySection(({ section }) => new Set(known?.[section]));
    this.tag([...this.defined.mobs, ...(known?.tags ?? [])]);
  }

  define(kind: Reference['kind'], key: string): void {
    this.defined[`${kind}s`].add(kind === 'deck' ? comparable(kind, key) : key);
    if (kind === 'mob') this.tag([key]);
  }

  tag(tags: readonly string[]): void {
    for (const tag of tags) this.mobNames.add(comparable('mob', tag));
  }

  name(entry: Place, references: readonly Reference[]): void {
    this.named.push({ entry, references });
  }

  burnFuel(place: Place): void {
    this.firstFurnace ??= place;
  }

  /** The file sets the fuel itself, so that is where a missing one is told. */
  setFuel(key: string, setting: Place): void {
    this.fuelItem = key;
    this.firstFurnace = setting;
  }

  warnOfDead(): void {
    if (this.firstFurnace && this.fuelItem !== undefined)
      this.name(this.firstFurnace, [{ kind: 'item', key: this.fuelItem, path: [] }]);
    let guesses = MAX_GUESSES;
    for (const { entry, references } of this.named) {
      for (const { kind, key, isTarget, path } of references) {
        const orTag = isTarget && kind === 'mob';
        const names = orTag ? this.mobNames : this.defined[`${kind}s`];
        if (names.has(orTag ? comparable(kind, key) : key)) continue;
        const noun = kindNamed(kind).noun.es.toLowerCase();
        const [the, o] = noun.endsWith('ión') ? ['la', 'a'] : ['el', 'o'];
        const place = entry.at(...path);
        const dead = fault(
          'unknown_reference',
          `${place.field.en} needs the ${kind}${orTag ? ' or tag' : ''} ${quoted(key)}, which is ${this.inGuild ? 'retired or ' : ''}not defined yet`,
          `${place.field.es} necesita ${the} ${noun}${orTag ? ' o la etiqueta' : ''} ${quoted(key)}, que ${this.inGuild ? `está retirad${o} o ` : ''}aún no está definid${o}`,
        );
        place.warn(suggesting(dead, guesses-- > 0 ? nearestName(key, names) : undefined));
      }
    }
  }
}
