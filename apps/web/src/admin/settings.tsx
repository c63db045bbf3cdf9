import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { Editor } from './editor';
import { type Finding, Findings, importFile } from './importing';
import type { Definition } from './sections';

export function Settings(): VNode {
  const t = useTexts();
  const session = useSession();
  const { data, problem } = useReading(() => session.client.get<Definition>(session.guildPath('settings')), 'settings');
  const [saved, setSaved] = useState<{ settings: Definition; warnings: readonly Finding[] }>();

  // Only what was changed here is sent, so another admin's change to something else stays.
  const save = async (settings: Definition): Promise<void> => {
    const before = saved?.settings ?? data;
    const changed = Object.entries(settings).filter(([name, value]) => value !== before?.[name]);
    const { warnings } = await importFile(session, { settings: Object.fromEntries(changed) });
    setSaved({ settings, warnings });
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
      <Alert problem={problem} />
      {data && <Editor section="settings" start={data} saveLabel={t.admin.save} outcome={outcome} onSave={save} />}
    </div>
  );
}
