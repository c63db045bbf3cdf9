import type { FormSection } from '@fragua/contracts';
import type { VNode } from 'preact';
import { Alert } from '../parts/alert';
import { type Reading, useDeed, useReading } from '../parts/asking';
import { Dialog } from '../parts/dialog';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { useBench } from './form/context';
import { useNames } from './form/names';
import { wordIn } from './form/words';
import { type Entry, type Kind, routeOf } from './sections';

const MAX_LISTED = 50;

interface Use {
  readonly section: FormSection;
  readonly key: string;
}

interface Of {
  readonly kind: Kind;
  readonly entry: Entry;
}

function useUses({ kind: { section }, entry: { key } }: Of): Reading<{ uses: readonly Use[] }> {
  const { client, guildPath } = useSession();
  return useReading(() => client.get(guildPath('world/uses'), { section, key }), `${section} ${key}`);
}

function UsesIn({ section, keys }: { section: FormSection; keys: readonly string[] }): VNode {
  const t = useTexts();
  const nameOf = useNames(useBench().kinds.find((kind) => kind.section === section)?.name ?? '');
  const isSetting = section === 'settings';
  return (
    <li>
      <p class="soft">{isSetting ? t.admin.settings : t.admin.sections[section]}</p>
      <div class="row">
        {keys.slice(0, MAX_LISTED).map((key) => (
          <a class="chip" href={isSetting ? hrefOf('admin', section) : hrefOf('admin', section, 'entry', key)}>
            {isSetting ? (wordIn(t.fields, key) ?? key) : nameOf(key)}
          </a>
        ))}
        {keys.length > MAX_LISTED && <span class="soft">… (+{t.number(keys.length - MAX_LISTED)})</span>}
      </div>
    </li>
  );
}

function UseList({ uses }: { uses: readonly Use[] }): VNode {
  return (
    <ul class="uses">
      {[...Map.groupBy(uses, ({ section }) => section)].map(([section, own]) => (
        <UsesIn key={section} section={section} keys={own.map(({ key }) => key)} />
      ))}
    </ul>
  );
}

export function Uses(of: Of): VNode {
  const t = useTexts();
  const { data, problem } = useUses(of);
  if (problem) return <Alert problem={problem} />;
  if (!data || data.uses.length === 0) return <p class="soft used">{data ? t.forms.unused : t.loading}</p>;
  return (
    <details class="used">
      <summary>{t.forms.usedBy(data.uses.length)}</summary>
      <UseList uses={data.uses} />
    </details>
  );
}

/** Asks first, with what would be left without the entry as the world stands now. */
export function Retirement({
  onRetired,
  onClose,
  title,
  ...of
}: Of & { readonly title: string; onRetired(entry: Entry): void; onClose(): void }): VNode {
  const t = useTexts();
  const { client, guildPath } = useSession();
  const { data, problem } = useUses(of);
  const retiring = useDeed();
  const retire = async (): Promise<void> =>
    onRetired(await client.post(guildPath(routeOf(of.kind, 'retire')), { name: of.entry.key }));
  return (
    <Dialog title={t.forms.retireIt(title)} onClose={onClose}>
      {!problem && <p>{!data ? t.loading : data.uses.length > 0 ? t.forms.breaks : t.forms.unused}</p>}
      {data && data.uses.length > 0 && <UseList uses={data.uses} />}
      <p class="soft">{t.forms.restorable}</p>
      <Alert problem={problem ?? retiring.problem} />
      <div class="row">
        <button class="button" onClick={onClose}>
          {t.forms.cancel}
        </button>
        <button
          class="button danger"
          disabled={!data && !problem}
          aria-disabled={retiring.busy}
          onClick={() => retiring.run(retire)}
        >
          {t.admin.retire}
        </button>
      </div>
    </Dialog>
  );
}
