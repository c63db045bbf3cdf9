import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useDeed } from '../parts/asking';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { FileSource, takeFile } from './file-source';
import { ForecastCharts, type Forecasts } from './forecast';
import { type Finding, Findings, ImportFailure } from './importing';

/** The check and the forecast of the guild's world, or of what a file would make of it. */
export function Balance(): VNode {
  const t = useTexts();
  const { client, guildPath } = useSession();
  const studying = useDeed();
  const [warnings, setWarnings] = useState<readonly Finding[]>();
  const [ofFile, setOfFile] = useState(false);
  const [forecasts, setForecasts] = useState<Forecasts>();
  const study = async (form: HTMLFormElement): Promise<void> => {
    setWarnings(undefined);
    setForecasts(undefined);
    const file = await takeFile(form, t);
    setOfFile(file !== undefined);
    const ask = <T,>(route: string): Promise<T> =>
      file ? client.post(guildPath(route), file) : client.get(guildPath(route));
    setWarnings((await ask<{ warnings: Finding[] }>('world/check')).warnings);
    setForecasts(await ask('world/forecast'));
  };
  return (
    <div class="stack narrow">
      <form
        class="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          studying.run(() => study(form));
        }}
      >
        <h2 class="title">{t.admin.balance.title}</h2>
        <p class="soft">{t.admin.balance.help}</p>
        <FileSource />
        <div class="row">
          <button class="button primary" aria-disabled={studying.busy}>
            {t.admin.balance.run}
          </button>
        </div>
        <ImportFailure problem={studying.problem} />
        {warnings?.length === 0 && (
          <p class="done" role="status">
            {ofFile ? t.admin.balance.noNewWarnings : t.admin.balance.noWarnings}
          </p>
        )}
        <Findings kind="warnings" findings={warnings} />
      </form>
      {forecasts && <ForecastCharts {...forecasts} />}
    </div>
  );
}
