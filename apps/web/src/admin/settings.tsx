import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Alert } from '../parts/alert';
import { may, useSession } from '../session/session';
import { useTexts } from '../texts';
import { Editor } from './editor';
import { useBench, useShared } from './form/context';
import type { Read } from './form/reading';
import { isSame, objectOf } from './form/values';
import { type Finding, Findings, importFile } from './importing';
import type { Definition } from './sections';

/** The settings that say who holds a right. */
const RIGHT_SETTINGS = ['staffRole', 'contentRole', 'moneyRole'];

export function Settings(): VNode {
  const t = useTexts();
  const session = useSession();
  const bench = useBench();
  const { data, problem } = useShared<Definition>('settings');
  const [saved, setSaved] = useState<{ over: unknown; settings: Definition; warnings: readonly Finding[] }>();
  // Until they have been read again, they are what was saved.
  const settings = saved && saved.over === data ? saved.settings : data;
  if (!settings) return <Alert problem={problem} onRetry={bench.refresh} />;

  // Those of a service that is down are missing, and are not shown.
  const isShown = (name: string): boolean =>
    name in settings && (may(session.grant, 'manage') || !RIGHT_SETTINGS.includes(name));
  const groups = bench.forms.settings.map((group) => ({
    ...group,
    fields: group.fields.filter(({ name }) => isShown(name)),
  }));
  // Only what was changed here is sent, so another admin's change to something else stays. An emptied one is its default.
  const changesOf = ({ normal }: Read): Definition => {
    const usual = bench.forms.settings.flatMap(({ fields }) =>
      fields.map(({ name, usual: value }) => [name, value] as const),
    );
    const all = Object.entries({ ...Object.fromEntries(usual), ...objectOf(normal) });
    return Object.fromEntries(all.filter(([name, value]) => name in settings && !isSame(value, settings[name])));
  };
  const isEmpty = (changes: Definition): boolean => Object.keys(changes).length === 0;
  const save = async (read: Read): Promise<void> => {
    const changes = changesOf(read);
    try {
      const { warnings } = isEmpty(changes) ? { warnings: [] } : await importFile(session, { settings: changes });
      setSaved({ over: data, settings: { ...settings, ...changes }, warnings });
    } finally {
      bench.refresh();
    }
  };
  const outcome = saved && (
    <>
      <p class="done" role="status">
        {t.admin.saved}
      </p>
      <Findings kind="warnings" findings={saved.warnings} />
    </>
  );
  return (
    <div class="card stack narrow">
      <h2 class="title">{t.admin.settings}</h2>
      {may(session.grant, 'content') && <p class="soft">{t.forms.emptyIsUsual}</p>}
      <Editor
        section="settings"
        name="all"
        groups={groups}
        start={settings}
        outcome={outcome}
        saving={() => ({ label: t.admin.save })}
        fileOf={(read) => (isEmpty(changesOf(read)) ? undefined : { settings: changesOf(read) })}
        onSave={save}
      />
    </div>
  );
}
