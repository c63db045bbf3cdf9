import { readParsedWorld } from '@fragua/content';
import { WORLD_SECTIONS } from '@fragua/contracts';
import { differences, LANGUAGES, NameIndex } from '@fragua/kernel';
import { TEXTS } from '../src/texts';
import { starterWorldIn } from '../src/world';

const [es, en] = LANGUAGES.map((language) => readParsedWorld(starterWorldIn(language)));

it('reads in English with no error and no warning', () => expect([en.errors, en.warnings]).toEqual([[], []]));

it('differs between languages only in what players read', () => {
  const changes = WORLD_SECTIONS.flatMap((section) => differences(es.world[section], en.world[section], [section]));
  const tags = Object.values(TEXTS.es.tags);
  const isText = ({ path, before }) =>
    /\.(name|description|title|event|tags\[\d+])$/.test(path) || (path.endsWith('.target') && tags.includes(before));
  expect(changes.filter((change) => !isText(change))).toEqual([]);
  expect(changes.filter(({ path }) => /^decks\[\d+]\.name$/.test(path))).toEqual([]);
});

it('leaves no text in Spanish, and no variable out', () => {
  const variablesOf = (text) => text.match(/\{[\w.]+}/g)?.sort() ?? [];
  for (const [section, texts] of Object.entries(TEXTS.es)) {
    for (const [key, text] of Object.entries(texts)) {
      const [spanish, english] = [text, TEXTS.en[section][key]].map((each) => [each].flat());
      expect([key, english.filter((part) => !part || spanish.includes(part))]).toEqual([key, []]);
      expect([key, variablesOf(english.join())]).toEqual([key, variablesOf(spanish.join())]);
    }
  }
});

it.each(LANGUAGES)('uses every text, and finds each thing by its name, in %s', (language) => {
  const world = starterWorldIn(language);
  const written = JSON.stringify(world);
  const texts = Object.values(TEXTS[language]).flatMap((section) => Object.values(section).flat());
  expect(texts.filter((text) => !written.includes(JSON.stringify(text)))).toEqual([]);
  for (const things of [world.items, world.mobs, world.areas, world.quests, world.achievements]) {
    const names = new NameIndex(things);
    for (const { key, name } of things) expect(names.find(name, 'unknown')).toMatchObject({ data: { key } });
  }
});
