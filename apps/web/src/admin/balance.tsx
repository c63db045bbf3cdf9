import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useDeed } from '../parts/asking';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { FileSource, takeFile } from './file-source';
import { ForecastCharts } from './forecast';
import type { Forecasts } from './forecast-figures';
import { type NameOf, readNames } from './forecast-names';
import { useBench } from './form/context';
import { type Finding, Findings, ImportFailure } from './importing';

/** The query string for a player of so many minutes a day, if the form asks for one. */
function paceOf(form: HTMLFormElement): string {
  const given = new FormData(form);
  const pairs = ['minutesPerDay', 'days'].flatMap((name) =>
    given.get(name) ? `${name}=${Number(given.get(name))}` : [],
  );
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}

/** The check and the forecast of the guild's world, or of what a file would make of it. */
export function Balance(): VNode {
  const t = useTexts();
  const { client, guildPath } = useSession();
  const bench = useBench();
  const studying = useDeed();
  const [warnings, setWarnings] = useState<readonly Finding[]>();
  const [ofFile, setOfFile] = useState(false);
  const [paced, setPaced] = useState(false);
  const [forecasts, setForecasts] = useState<Forecasts & { nameOf: NameOf }>();
  const study = async (form: HTMLFormElement): Promise<void> => {
    setWarnings(undefined);
    setForecasts(undefined);
    const pace = paceOf(form);
    const file = await takeFile(form, t);
    setOfFile(file !== undefined);
    const ask = <T,>(route: string): Promise<T> =>
      file ? client.post(guildPath(route), file) : client.get(guildPath(route));
    setWarnings((await ask<{ warnings: Finding[] }>('world/check')).warnings);
    setForecasts({ ...(await ask<Forecasts>(`world/forecast${pace}`)), nameOf: await readNames(bench) });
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
        <details class="options">
          <summary>{t.admin.balance.options}</summary>
          <div class="stack">
            <FileSource />
            <div class="row">
              <label class="field">
                {t.admin.balance.minutesPerDay}
                <input
                  type="number"
                  name="minutesPerDay"
                  min={1}
                  max={1440}
                  step={1}
                  onInput={(event) => setPaced(event.currentTarget.value !== '')}
                />
              </label>
              <label class="field">
                {t.admin.balance.days}
                <input type="number" name="days" min={1} max={365} step={1} placeholder="30" disabled={!paced} />
              </label>
            </div>
          </div>
        </details>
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
