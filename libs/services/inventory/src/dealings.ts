import { inventory, refuse } from '@fragua/contracts';
import { done, type Exchange, exchanges, handle, type Leg, type Transfer } from '@fragua/kernel';
import { copiesOf, readBag } from './bag';

const transferOf = ({ player, goods }: Leg): inventory.Dealing['taken'][number] => ({ player, goods });

/** A quote may ask for "any copies". In a gift or a trade, the very ones that left are those that the other side got. */
function takenAtHome(takes: readonly Leg[], gives: readonly Leg[]): Transfer[] {
  return takes.map(({ service, player, goods }) => ({
    player,
    goods: gives.find((give) => give.service === service && give.player !== player)?.goods ?? goods,
  }));
}

function dealingOf({ opened, decided, closed, stops }: Exchange): inventory.Dealing | undefined {
  if (opened) {
    const { cause, takes } = opened;
    if (!closed || decided?.type !== 'ExchangeAccepted')
      return { cause, stage: closed ? 'refused' : 'open', taken: [], given: [] };
    return { cause, stage: 'done', taken: takenAtHome(takes, decided.gives), given: decided.gives.map(transferOf) };
  }
  const made = [...stops.values()];
  const taken = made.flatMap(({ taken = [] }) => taken.filter(({ service }) => service === 'inventory'));
  return made[0] && { cause: made[0].cause, stage: 'elsewhere', taken: taken.map(transferOf), given: [] };
}

export const dealingHandlers = [
  handle(inventory.dealing, async (work, { exchange }) => {
    const dealing = dealingOf(await work.read(exchanges, exchange));
    return dealing ? done(dealing) : refuse('unknown_exchange', { exchange });
  }),

  handle(inventory.copies, async (work, { player, items }) => {
    const bag = await readBag(work, player);
    return done({ copies: [...new Set(items)].flatMap((item) => copiesOf(bag, item)) });
  }),
];
