import type { VNode } from 'preact';
import { useTexts } from '../texts';
import { type Finding, Findings } from './importing';
import type { Section } from './sections';

const MAX_LISTED = 500;

interface Change {
  readonly path: string;
  readonly before?: unknown;
  readonly after?: unknown;
}

export interface WorldDifference {
  readonly added: readonly { section: Section; key: string }[];
  readonly updated: readonly { section: Section; key: string; changes: readonly Change[] }[];
  readonly unchanged: number;
  readonly settings: readonly Change[];
  readonly warnings: readonly Finding[];
}

function changeText({ path, before, after }: Change): string {
  const shown = (value: unknown): string => (value === undefined ? '—' : JSON.stringify(value));
  return `${path}: ${shown(before)} → ${shown(after)}`;
}

/** What an import would change, field by field. */
export function Difference({ added, updated, unchanged, settings, warnings }: WorldDifference): VNode {
  const t = useTexts();
  const { sections, counts } = t.admin;
  const all = [
    ...settings.map((change) => [t.admin.settings, changeText(change)]),
    ...updated.flatMap(({ section, key, changes }) =>
      changes.map((change) => [`${sections[section]}: ${key}`, changeText(change)]),
    ),
    ...added.map(({ section, key }) => [`${sections[section]}: ${key}`, t.admin.isNew]),
  ];
  return (
    <>
      <p role="status">
        {t.admin.notStored} {counts.added}: {t.number(added.length)} · {counts.updated}: {t.number(updated.length)} ·{' '}
        {counts.unchanged}: {t.number(unchanged)}
      </p>
      <ul class="lines">
        {all.slice(0, MAX_LISTED).map(([entry, change]) => (
          <li>
            <span class="grow">
              {entry} <small class="soft">{change}</small>
            </span>
          </li>
        ))}
      </ul>
      {all.length > MAX_LISTED && <p class="soft">… (+{t.number(all.length - MAX_LISTED)})</p>}
      <Findings kind="warnings" findings={warnings} />
    </>
  );
}
