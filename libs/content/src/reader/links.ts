import { bySection, craftingSettingsSchema, kindNamed, type Reference, type WorldSection } from '@fragua/contracts';
import { nearestName } from './nearest';
import { fault, type Place, quoted, suggesting } from './report';

/** What the guild already has, so that naming it is no dead reference. */
export interface Known extends Partial<Record<WorldSection, Iterable<string>>> {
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
  private fuelItem: string | undefined;
  private firstFurnace: Place | undefined;

  constructor(known?: Known) {
    // Of a guild whose setting was not passed in, the fuel is not known.
    this.fuelItem = known ? known.fuelItem : craftingSettingsSchema.parse({}).fuelItem;
    this.inGuild = known !== undefined;
    this.defined = bySection(({ section }) => new Set(known?.[section]));
  }

  define(kind: Reference['kind'], key: string): void {
    this.defined[`${kind}s`].add(key);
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
      for (const { kind, key, path } of references) {
        if (this.defined[`${kind}s`].has(key)) continue;
        const place = entry.at(...path);
        const dead = fault(
          'unknown_reference',
          `${place.field.en} needs the ${kind} ${quoted(key)}, which is ${this.inGuild ? 'retired or ' : ''}not defined yet`,
          `${place.field.es} necesita el ${kindNamed(kind).noun.es.toLowerCase()} ${quoted(key)}, que ${this.inGuild ? 'está retirado o ' : ''}aún no está definido`,
        );
        place.warn(suggesting(dead, guesses-- > 0 ? nearestName(key, this.defined[`${kind}s`]) : undefined));
      }
    }
  }
}
