import { entryPlace, type FileShape, Links, type Path, type Place, Report, reviewEntry } from '@fragua/content';
import { bySection, CONTENT_KINDS, type EntryKind, keysOf, type World, WORLD_SECTIONS } from '@fragua/contracts';
import type { ContentKind, Finding, Instant, Language } from '@fragua/kernel';
import { unobtainableItems, unreachableLevels, unusedMobs } from './dead-ends';
import { hardMobs } from './difficulty';
import { moneyLoops } from './loops';
import { offRarity } from './rarity';
import { reachOf } from './reach';
import type { Sliced } from './sliced';
import { type Survey, surveyOf } from './survey';
import type { Spot, Warning } from './warning';

export interface CheckOptions {
  /** Of the messages. Defaults to English. */
  readonly language?: Language;
  /** Offers that ended before it are left out. Without it none has ended. */
  readonly now?: Instant;
}

/** A file that was read without errors. */
export interface WorldFile {
  readonly world: World;
  readonly shape: FileShape;
}

/** The gravest first, as a long list is cut short. */
function* warningsOf(survey: Survey, isWhole: boolean): Sliced<Warning[]> {
  const loops = yield* moneyLoops(survey);
  if (!isWhole) return [...loops, ...(yield* offRarity(survey))];
  const reach = yield* reachOf(survey);
  return [
    ...loops,
    ...unreachableLevels(reach),
    ...(yield* unobtainableItems(survey, reach)),
    ...(yield* hardMobs(survey, reach)),
    ...unusedMobs(survey),
    ...(yield* offRarity(survey)),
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

/** What the reader cannot see in a file. Of a list or a lone entry, only what holds in any world that it may join. */
export function* checkFile(file: WorldFile, options: CheckOptions = {}): Sliced<Finding[]> {
  const survey = yield* surveyOf(file.world, options.now);
  return findingsOf(yield* warningsOf(survey, file.shape === 'world'), options, file);
}

/** The warnings of `after` that `before` did not have. `file` is what brought the change, if a file did. */
export function* checkChange(
  before: World,
  after: World,
  options: CheckOptions = {},
  file?: WorldFile,
): Sliced<Finding[]> {
  const idOf = ({ fault, about }: Warning): string => `${fault.code} ${about}`;
  const warnings = yield* warningsOf(yield* surveyOf(after, options.now), true);
  if (warnings.length === 0) return [];
  const old = new Set((yield* warningsOf(yield* surveyOf(before, options.now), true)).map(idOf));
  // A search that stops early may have missed this very change, so that is told every time.
  const brought = warnings.filter((warning) => warning.spot === null || !old.has(idOf(warning)));
  return findingsOf(brought, options, file);
}

/** Every warning about a stored world, those that the reader gives of a file included. */
export function* checkWorld(world: World, options: CheckOptions = {}): Sliced<Finding[]> {
  const survey = yield* surveyOf(world, options.now);
  const placer = new Placer(new Report(options.language));
  placer.tell(yield* warningsOf(survey, true));
  return yield* reread(world, survey, placer);
}

/** As `checkChange`, for a change that no reader saw as a file, and so with what the reader would have said of it. */
export function* checkEdit(before: World, after: World, options: CheckOptions = {}): Sliced<Finding[]> {
  function* readerOn(world: World): Sliced<Finding[]> {
    return yield* reread(world, yield* surveyOf(world, options.now), new Placer(new Report(options.language)));
  }
  const idOf = ({ path, message }: Finding): string => `${path} ${message}`;
  const old = new Set((yield* readerOn(before)).map(idOf));
  const brought = (yield* readerOn(after)).filter((finding) => !old.has(idOf(finding)));
  return [...(yield* checkChange(before, after, options)), ...brought];
}

/** Adds the reader's warnings about a stored world to those that the placer has. */
function* reread(world: World, survey: Survey, placer: Placer): Sliced<Finding[]> {
  const links = new Links({
    ...bySection(({ section }) => keysOf(world, section)),
    fuelItem: survey.settings.fuelItem,
  });
  for (const section of WORLD_SECTIONS) {
    const { name, identify }: ContentKind<unknown, EntryKind> = CONTENT_KINDS[section];
    for (const entry of world[section]) yield reviewEntry(name, entry, placer.entry(name, identify(entry).key), links);
  }
  links.warnOfDead();
  return placer.report.findings().warnings;
}
