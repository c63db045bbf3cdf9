import type { Named } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useReading } from '../parts/asking';
import { useSettled } from '../parts/time';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { ItemName } from './goods';
import { type Label, readLabels } from './labels';

const MAX_MATCHES = 8;

/** Finds items by name, as the chat does. Each links to its own place in a room. */
export function ItemSearch({ room }: { readonly room: string }): VNode {
  const t = useTexts();
  const session = useSession();
  const [typed, setTyped] = useState('');
  const text = useSettled(typed.trim());
  const read = async (): Promise<Label[] | undefined> => {
    if (text === '') return undefined;
    const path = session.guildPath('inventory/search-items');
    const { matches } = await session.client.get<{ matches: Named[] }>(path, { text, limit: MAX_MATCHES });
    const keys = matches.map(({ key }) => key);
    return keys.map(await readLabels(session, keys));
  };
  const { data: found } = useReading(read, 'items', text);
  return (
    <div role="search" class="item-search">
      <input
        type="search"
        maxLength={100}
        aria-label={t.goods.search}
        placeholder={t.goods.search}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="row" aria-live="polite">
        {typed !== '' && found?.length === 0 && <p class="soft">{t.goods.noMatch}</p>}
        {typed !== '' &&
          found?.map((label) => (
            <a key={label.key} class="button" href={hrefOf(room, 'item', label.key)} onClick={() => setTyped('')}>
              <span aria-hidden="true">{label.icon}</span> <ItemName label={label} />
            </a>
          ))}
      </div>
    </div>
  );
}
