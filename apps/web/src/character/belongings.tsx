import type { ComponentChildren, VNode } from 'preact';
import { serverNow } from '../api/clock';
import type { Label } from '../goods/labels';
import { Gauge } from '../parts/gauge';
import { countdown, useTicks } from '../parts/time';
import { useTexts } from '../texts';
import { type Bag, type Holdings, type Job, type Profile, SLOTS } from './holdings';

interface Shown extends Pick<Holdings, 'labelOf'> {
  onCommand?(id: string, rest?: string): void;
}

interface RowProps extends Pick<Shown, 'onCommand'> {
  readonly label: Label;
  readonly note?: string;
  readonly deed?: 'equip' | 'unequip' | 'use' | 'open';
  readonly children?: ComponentChildren;
}

function ItemRow({ label: { key, name, icon, rarity }, note, deed, children, onCommand }: RowProps): VNode {
  const t = useTexts();
  // In quotes, so that a key like `2` or `all` is never read as an amount.
  const named = `"${key}"`;
  return (
    <li class="item">
      <span class={`item-icon ${rarity}`} aria-hidden="true">
        {icon ?? '◆'}
      </span>
      <span class="item-name">
        {onCommand ? <button onClick={() => onCommand('item', named)}>{name}</button> : name}{' '}
        {note && <small class="soft">{note}</small>}
      </span>
      {children}
      {deed && onCommand && (
        <button
          class="button small"
          aria-label={`${t.character[deed]}: ${name}`}
          onClick={() => onCommand(deed, named)}
        >
          {t.character[deed]}
        </button>
      )}
    </li>
  );
}

export function GearList({ equipment, labelOf, onCommand }: Shown & Pick<Profile, 'equipment'>): VNode {
  const t = useTexts();
  const rows = SLOTS.flatMap((slot) => {
    const worn = equipment[slot];
    if (!worn) return [];
    const wear = worn.durability === null ? '' : ` · ${worn.durability}/${worn.maxDurability}`;
    return (
      <ItemRow
        key={slot}
        label={labelOf(worn.item)}
        note={t.character.slots[slot] + wear}
        deed="unequip"
        onCommand={onCommand}
      />
    );
  });
  return (
    <section class="card" aria-label={t.character.gear}>
      <h3>{t.character.gear}</h3>
      {rows.length > 0 ? <ul>{rows}</ul> : <p class="soft">{t.character.noGear}</p>}
    </section>
  );
}

export function BagList({ bag, labelOf, onCommand }: Shown & { readonly bag: Bag }): VNode {
  const t = useTexts();
  const rows = bag.rows.map(({ item, quantity }) => {
    const label = labelOf(item);
    const deed =
      label.type === 'equipment' ? 'equip' : label.opens ? 'open' : label.type === 'consumable' ? 'use' : undefined;
    return (
      <ItemRow key={item} label={label} deed={deed} onCommand={onCommand}>
        <span class="quantity">×{t.number(quantity)}</span>
      </ItemRow>
    );
  });
  return (
    <section class="card" aria-label={t.character.bag}>
      <h3>
        {t.character.bag}{' '}
        <span>
          {t.number(bag.slotsUsed)} / {t.number(bag.slots)}
        </span>
      </h3>
      {rows.length > 0 ? <ul>{rows}</ul> : <p class="soft">{t.character.emptyBag}</p>}
    </section>
  );
}

export function JobList({ jobs, labelOf }: Shown & { readonly jobs: readonly Job[] }): VNode {
  const t = useTexts();
  useTicks(jobs.length > 0 ? 1000 : undefined);
  const now = serverNow();
  return (
    <section class="card jobs" aria-label={t.character.jobs}>
      <h3>{t.character.jobs}</h3>
      {jobs.length === 0 && <p class="soft">{t.character.noJobs}</p>}
      {jobs.map(({ job, product, quantity, startedAt, endsAt }) => {
        const { icon, name } = labelOf(product);
        const label = `${icon ?? ''} ${name} ×${t.number(quantity)}`;
        return (
          <Gauge
            key={job}
            tone="work"
            label={label}
            value={now - startedAt}
            max={endsAt - startedAt}
            figure={countdown(endsAt - now)}
          />
        );
      })}
    </section>
  );
}
