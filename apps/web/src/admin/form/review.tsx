import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../api/client';
import { Alert } from '../../parts/alert';
import { useDeed } from '../../parts/asking';
import { useSession } from '../../session/session';
import { useTexts } from '../../texts';
import type { Forecast, Forecasts } from '../forecast-figures';
import { type NameOf, readNames } from '../forecast-names';
import { useBench } from './context';
import { shiftsOf } from './forecast-change';
import type { Placed } from './reading';

const MAX_SHIFTS = 200;

interface Props {
  /** The edit as a world file; none while it has errors. */
  readonly file: string | undefined;
  /** None until that file has been checked. */
  readonly warnings: readonly Placed[] | undefined;
  readonly problem: Problem | undefined;
}

/** What saving would bring. A forecast plays the whole world twice, and a save would wait for it, so it is asked for. */
export function Review({ file, warnings, problem }: Props): VNode {
  const t = useTexts();
  const bench = useBench();
  const { client, guildPath } = useSession();
  const forecasting = useDeed();
  const [found, setFound] = useState<{ file: string; before: Forecast; after: Forecast; nameOf: NameOf }>();
  const forecast = async (asked: string): Promise<void> => {
    const { forecast: after, before = after } = await client.post<Forecasts>(
      guildPath('world/forecast'),
      new Blob([asked]),
    );
    setFound({ file: asked, before, after, nameOf: await readNames(bench) });
  };
  const shifts = found && found.file === file ? shiftsOf(t, found.before, found.after, found.nameOf) : undefined;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shifts) box.current?.scrollIntoView({ block: 'center' });
  }, [found]);
  return (
    <div ref={box} role="group" aria-label={t.forms.review} class="review stack">
      <h3>{t.forms.review}</h3>
      <Alert problem={problem ?? forecasting.problem} />
      {!warnings && !problem && <p class="soft">{file === undefined ? t.forms.reviewLater : t.forms.checking}</p>}
      {warnings?.length === 0 && <p class="gain">{t.forms.noWarnings}</p>}
      {warnings && warnings.length > 0 && (
        <ul class="findings">
          {warnings.map(({ message }) => (
            <li>{message}</li>
          ))}
        </ul>
      )}
      {file !== undefined && !shifts && (
        <div class="row">
          <button
            type="button"
            class="button"
            aria-disabled={forecasting.busy}
            onClick={() => forecasting.run(() => forecast(file))}
          >
            {forecasting.busy ? t.forms.forecasting : t.forms.forecast}
          </button>
        </div>
      )}
      {shifts?.length === 0 && <p role="status">{t.forms.sameForecast}</p>}
      {shifts && shifts.length > 0 && (
        <div class="shifts" role="region" aria-label={t.forms.forecastChange} tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th scope="col">{t.forms.forecastChange}</th>
                <th scope="col">{t.forms.today}</th>
                <th scope="col">{t.forms.onceSaved}</th>
              </tr>
            </thead>
            <tbody>
              {shifts.slice(0, MAX_SHIFTS).map(({ what, before, after }) => (
                <tr>
                  <th scope="row">{what}</th>
                  <td class="soft">{before}</td>
                  <td>{after}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {shifts.length > MAX_SHIFTS && <p class="soft">… (+{t.number(shifts.length - MAX_SHIFTS)})</p>}
        </div>
      )}
    </div>
  );
}
