import type { Attribute } from '@fragua/engine';
import type { VNode } from 'preact';
import type { Card, Duel, Unit } from '../api/duel';
import { Icon } from '../parts/icon';
import { useTexts } from '../texts';
import { useRules } from './card-rules';
import { playsOf } from './choices';

const ATTRIBUTES = ['attack', 'health', 'speed', 'range'] as const;

function Figures({ of }: { readonly of: Readonly<Record<Attribute, number>> & { maxHealth?: number } }): VNode {
  const t = useTexts();
  return (
    <span class="card-figures">
      {ATTRIBUTES.map((attribute) => (
        <span key={attribute} title={t.stats[attribute]}>
          <Icon name={attribute} />
          <span class="hidden">{t.stats[attribute]} </span>
          {of[attribute]}
          {attribute === 'health' && of.maxHealth !== undefined && `/${of.maxHealth}`}{' '}
        </span>
      ))}
    </span>
  );
}

export function Face({ card, unit }: { readonly card: Card; readonly unit?: Unit }): VNode {
  const t = useTexts();
  const rules = useRules(card);
  return (
    <>
      <span class="card-head">
        <span class="cost" title={t.stats.mana}>
          <span class="hidden">{t.stats.mana} </span>
          {card.cost}
        </span>{' '}
        <strong>{card.name}</strong>{' '}
      </span>
      {card.type === 'spell' ? (
        <span class="card-figures">
          <span>
            <Icon name="effect" /> {t.duel.spell}{' '}
          </span>
        </span>
      ) : (
        <Figures of={unit ?? card} />
      )}
      {rules.length > 0 && <span class="card-rules">{rules.join(' ')}</span>}
    </>
  );
}

/** A phone's hand has no room for rules text, so that of the picked card or unit goes with the advice. */
export function HeldRules({ card }: { readonly card: Card }): VNode {
  return <span class="held-rules">{useRules(card).join(' ')} </span>;
}

interface HandProps {
  readonly duel: Duel;
  /** A place in the hand, as it may hold copies of one card. */
  readonly held: number | undefined;
  onCard(place: number, card: Card): void;
}

export function Hand({ duel, held, onCard }: HandProps): VNode {
  const t = useTexts();
  return (
    <section class="hand" aria-label={t.duel.hand}>
      <h2 class="caption">{t.duel.hand}</h2>
      {duel.hand.length === 0 && <p class="soft">{t.duel.emptyHand}</p>}
      {duel.hand.map((card, place) => (
        <button
          key={place}
          class={`playing-card ${playsOf(duel.moves, card.id).length > 0 ? 'playable' : ''}`}
          aria-pressed={place === held}
          onClick={() => onCard(place, card)}
        >
          <Face card={card} />
        </button>
      ))}
    </section>
  );
}

/** The card or unit that was last pointed at, in full. */
export function CloseUp({ card, unit }: { readonly card: Card | undefined; readonly unit?: Unit }): VNode {
  const t = useTexts();
  return (
    <section class="close-up card" aria-label={t.duel.closeUp}>
      {card ? <Face card={card} unit={unit} /> : <p class="soft">{t.duel.lookHint}</p>}
      {unit && <small class="soft">{t.duel.standsOn(unit.cell, unit.leader)}</small>}
      {card?.description && <em class="soft">{card.description}</em>}
    </section>
  );
}
