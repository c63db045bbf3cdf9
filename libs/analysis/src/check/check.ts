import { entryPlace, type FileShape, Links, type Path, type Place, Report, reviewEntry } from '@fragua/content';
import {
  bySection,
  CONTENT_KINDS,
  type EntryKind,
  keysOf,
  type Settings,
  type World,
  WORLD_SECTIONS,
} from '@fragua/contracts';
import type { ContentKind, Finding, Instant, Language } from '@fragua/kernel';
import { boostLoops, deadBoosts } from './boosts';
import { emptyGuarantees, strayCards } from './cards';
import { toollessSites, unobtainableItems, unreachableLevels, unusedMobs } from './dead-ends';
import { hardMobs } from './difficulty';
import { moneyLoops } from './loops';
import { effortlessQuests, endedOffers, namesakes } from './oversights';
import { questLoops } from './quest-loops';
import { offRarity } from './rarity';
import { reachOf } from './reach';
import { type Survey, surveyOf } from './survey';
import { endedQuests, questCycles, unfinishablePursuits } from './unfinishable';
import { incomplete, type Spot, type Warning } from './warning';

export interface CheckOptions {
  /** Of the messages. Defaults to English. */
  readonly language?: Language;
  /** Offers and quests that ended before it are warned of, and count for nothing else. Without it none has ended. */
  readonly now?: Instant;
}

/** A file that was read without errors. */
export interface WorldFile {
  readonly world: World;
  readonly shape: FileShape;
}

/** The gravest first, as a long list is cut short. */
function warningsOf(survey: Survey, isWhole: boolean): Warning[] {
  const loops = [...moneyLoops(survey), ...questLoops(survey), ...questCycles(survey)];
  const oversights = [
    ...endedOffers(survey),
    ...endedQuests(survey),
    ...effortlessQuests(survey),
    ...deadBoosts(survey),
    ...namesakes(survey),
  ];
  if (!isWhole) return [...loops, ...oversights, ...offRarity(survey)];
  const reach = reachOf(survey);
  return [
    ...loops,
    ...boostLoops(survey, reach),
    ...unreachableLevels(reach),
    ...unobtainableItems(survey, reach),
    ...toollessSites(survey, reach),
    ...strayCards(survey, reach),
    ...emptyGuarantees(survey),
    ...unfinishablePursuits(survey, reach),
    ...hardMobs(survey, reach),
    ...unusedMobs(survey),
    ...oversights,
    ...offRarity(survey),
  ];
}

/** Gives an entry of the file its path in the file, and any other one a path by its key. */
class Placer {
  private readonly paths = new Map<string, Path>();

  constructor(
    readonly report: Report,
    file?: WorldFile,
  ) {
    if (!file) return;
    for (const section of WORLD_SECTIONS)
      keysOf(file.world, section).forEach((key, place) =>
        this.paths.set(`${section} ${key}`, { world: [section, place], list: [place], entry: [] }[file.shape]),
      );
  }

  entry(kind: Spot['kind'], key: string): Place {
    const [from_item, to_item] = key.split('>');
    const place = this.report.root.at(...(this.paths.get(`${kind}s ${key}`) ?? [`${kind}s`, key]));
    return entryPlace(kind, { key, id: key, name: key, from_item, to_item }, place);
  }

  tell(warnings: readonly Warning[]): void {
    for (const { spot, fault } of warnings) {
      if (this.report.isFull('warnings')) return;
      (spot ? this.entry(spot.kind, spot.key).at(...spot.path) : this.report.root).warn(fault);
    }
  }
}

function findingsOf(warnings: readonly Warning[], { language }: CheckOptions, file?: WorldFile): Finding[] {
  const placer = new Placer(new Report(language), file);
  placer.tell(warnings);
  return placer.report.findings().warnings;
}

/** What is said in place of a check that could not be finished. */
export function unchecked(language: Language): Finding[] {
  return findingsOf([incomplete('faults', 'fallos')], { language });
}

/** Whether a world's warnings can differ between these settings. */
export function bearsOnCheck(before: Settings, after: Settings): boolean {
  const read = ({
    timeZone,
    sellPercent,
    fuelItem,
    maxRounds,
    dailyCoins,
    chatCoins,
    dailyQuests,
    weeklyQuests,
  }: Settings): string =>
    JSON.stringify([
      timeZone,
      sellPercent,
      fuelItem,
      maxRounds,
      dailyCoins + chatCoins > 0,
      dailyCoins > 0,
      dailyQuests > 0,
      weeklyQuests > 0,
    ]);
  return read(before) !== read(after);
}

/** What the reader cannot see in a file. Of a list or a lone entry, only what holds in any world that it may join. */
export function checkFile(file: WorldFile, options: CheckOptions = {}): Finding[] {
  const survey = surveyOf(file.world, options.now);
  return findingsOf(warningsOf(survey, file.shape === 'world'), options, file);
}

/** The warnings of `after` that `before` did not have. `file` is what brought the change, if a file did. */
export function checkChange(before: World, after: World, options: CheckOptions = {}, file?: WorldFile): Finding[] {
  const idOf = ({ fault, about }: Warning): string => `${fault.code} ${about}`;
  const warnings = warningsOf(surveyOf(after, options.now), true);
  if (warnings.length === 0) return [];
  const old = new Set(warningsOf(surveyOf(before, options.now), true).map(idOf));
  // A search that stops early may have missed this very change, so that is told every time.
  const brought = warnings.filter((warning) => warning.spot === null || !old.has(idOf(warning)));
  return findingsOf(brought, options, file);
}

/** Every warning about a stored world, those that the reader gives of a file included. */
export function checkWorld(world: World, options: CheckOptions = {}): Finding[] {
  const survey = surveyOf(world, options.now);
  const placer = new Placer(new Report(options.language));
  placer.tell(warningsOf(survey, true));
  return reread(world, survey, placer);
}

/** As `checkWorld`, each with its entries: the one at which it stands, then the others of its loop. */
export function checkEntries(
  world: World,
  options: CheckOptions = {},
): (Omit<Finding, 'path'> & { entries: Pick<Spot, 'kind' | 'key'>[] })[] {
  const survey = surveyOf(world, options.now);
  const warnings = warningsOf(survey, true);
  // Placed as in a file, a path starts with its entry's index, where a long key would be cut short.
  const placer = new Placer(new Report(options.language), { world, shape: 'world' });
  placer.tell(warnings);
  const byPath = new Map<string | undefined, Pick<Spot, 'kind' | 'key'>>(
    WORLD_SECTIONS.flatMap((section) =>
      keysOf(world, section).map(
        (key, place) => [`${section}[${place}]`, { kind: CONTENT_KINDS[section].name, key }] as const,
      ),
    ),
  );
  return reread(world, survey, placer).map(({ path, ...finding }, place) => {
    const entry = byPath.get(/^\w+\[\d+]/.exec(path)?.[0]);
    // The placer was told of `warnings` first, and keeps their order.
    return { ...finding, entries: entry ? [entry, ...(warnings[place]?.members ?? [])] : [] };
  });
}

/** As `checkChange`, for a change that no reader saw as a file, and so with what the reader would have said of it. */
export function checkEdit(before: World, after: World, options: CheckOptions = {}): Finding[] {
  function readerOn(world: World): Finding[] {
    return reread(world, surveyOf(world, options.now), new Placer(new Report(options.language)));
  }
  const idOf = ({ path, message }: Finding): string => `${path} ${message}`;
  const old = new Set(readerOn(before).map(idOf));
  const brought = readerOn(after).filter((finding) => !old.has(idOf(finding)));
  return [...checkChange(before, after, options), ...brought];
}

/** Adds the reader's warnings about a stored world to those that the placer has. */
function reread(world: World, survey: Survey, placer: Placer): Finding[] {
  const links = new Links({
    ...bySection(({ section }) => keysOf(world, section)),
    fuelItem: survey.settings.fuelItem,
  });
  for (const section of WORLD_SECTIONS) {
    const { name, identify }: ContentKind<unknown, EntryKind> = CONTENT_KINDS[section];
    for (const entry of world[section]) reviewEntry(name, entry, placer.entry(name, identify(entry).key), links);
  }
  links.warnOfDead();
  return placer.report.findings().warnings;
}
