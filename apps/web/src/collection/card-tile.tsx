import type { ComponentChildren, VNode } from 'preact';
import { Face } from '../duel/cards';
import { Icon } from '../parts/icon';
import { useTexts } from '../texts';
import type { Stock } from './library';

export function CardTile({ stock: { card, owned }, children }: { stock: Stock; children?: ComponentChildren }): VNode {
  const t = useTexts();
  return (
    <li class={`card card-tile ${owned === 0 ? 'missing' : ''}`}>
      <Face card={card} />
      <div class="row tags">
        {card.type === 'legend' && (
          <span class="tag gold">
            <Icon name="leader" /> {t.cards.leader}
          </span>
        )}
        {owned !== null && (
          <span class={`tag ${owned > 0 ? 'won' : ''}`}>
            {owned > 0 ? t.goods.held(t.number(owned)) : t.cards.missing}
          </span>
        )}
      </div>
      <div class="row tile-foot">{children}</div>
    </li>
  );
}
