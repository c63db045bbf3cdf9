import type { ComponentType, VNode } from 'preact';
import type { Need } from '../../session/rights';
import { type Grant, may, useSession } from '../../session/session';
import type { Texts } from '../../texts';
import { Blocks } from './blocks';
import { Boosts } from './boosts';
import { Economy } from './economy';
import { Log } from './log';
import { Seasons } from './seasons';
import { Suspicions } from './suspicions';
import { InGuildZone } from './zone';

type Name = keyof Texts['staff']['desks'];

interface Placed {
  readonly place: readonly string[];
}

const DESKS: readonly { name: Name; needs: Need; Desk: ComponentType<Placed> }[] = [
  { name: 'log', needs: 'either', Desk: Log },
  { name: 'suspicions', needs: 'either', Desk: Suspicions },
  { name: 'blocks', needs: 'money', Desk: Blocks },
  { name: 'events', needs: 'content', Desk: Boosts },
  { name: 'seasons', needs: 'money', Desk: Seasons },
  { name: 'economy', needs: 'either', Desk: Economy },
];

export function staffDesksOf(grant: Grant): Name[] {
  return DESKS.filter(({ needs }) => may(grant, needs)).map(({ name }) => name);
}

/** Nothing for a desk that is not the staff's. */
export function StaffDesk({ name, place }: Placed & { readonly name: string }): VNode | null {
  const { guild } = useSession();
  const Desk = DESKS.find((own) => own.name === name)?.Desk;
  if (!Desk) return null;
  return (
    <div key={`${guild} ${name}`} class="stack staff narrow">
      <InGuildZone>
        <Desk place={place} />
      </InGuildZone>
    </div>
  );
}
