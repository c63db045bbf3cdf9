import { PUBLIC_EVENTS } from '@fragua/contracts';
import { readFileSync, writeFileSync } from 'node:fs';
import { eventSections } from './events-page.fixture';

const PAGE = 'docs/programs/events.md';
const GENERATED = /(?<=<!-- prettier-ignore-start -->\n).*(?=<!-- prettier-ignore-end -->)/s;

it('docs/programs/events.md describes the public events as they are (UPDATE_DOCS=1 rewrites it)', () => {
  const current = `\n${eventSections(PUBLIC_EVENTS)}\n\n`;
  if (process.env.UPDATE_DOCS === '1')
    writeFileSync(
      PAGE,
      readFileSync(PAGE, 'utf8').replace(GENERATED, () => current),
    );
  expect(GENERATED.exec(readFileSync(PAGE, 'utf8'))?.[0]).toBe(current);
});

it('no two public events share a subject', () => {
  const subjects = PUBLIC_EVENTS.map(({ name, version }) => `v${version}.${name}`);
  expect([...new Set(subjects)]).toEqual(subjects);
});
