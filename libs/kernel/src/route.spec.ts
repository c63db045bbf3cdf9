import { fromStored, replay } from './aggregate';
import { done, refusal } from './decision';
import { exchanges } from './exchange-stream';
import { openExchange, receiveSlip } from './route';
import { nextStop } from './slip';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const goods = [
  { asset: 'coins', quantity: 5 },
  { asset: 'item:axe', quantity: 1 },
];

/** Carries a swap that is at home in combat to its end, and gives each stop with the events that its service then had. */
async function stopsOf({ lacking, decision = done({}) }) {
  const kind = { name: 'swap', decide: async () => decision };
  const holder = {
    take: async (_work, { player, service, goods: wanted }) =>
      lacking === `${player} ${service}`
        ? refusal('not_enough', { player })
        : done(wanted.map((lot) => (lot.asset === 'coins' ? lot : { ...lot, wear: player.length }))),
    give: async () => undefined,
  };
  const stored = { economy: [], inventory: [], combat: [] };
  const both = ['ana', 'berta'].map((player) => ({ player, goods }));
  const quote = {
    takes: both,
    gives: [...both, { player: 'ana', goods: [{ asset: 'xp', quantity: 1 }] }],
    terms: null,
  };
  let slip = await openExchange(workOn(stored.combat), { name: 'combat', exchanges: [kind], holder }, 'x', kind, quote);
  const stops = [];
  while (slip) {
    const [name, arrived] = [nextStop(slip), throughJson(slip)];
    slip = await receiveSlip(workOn(stored[name]), { name, exchanges: [kind], holder }, arrived);
    if (slip) stops.push({ name, arrived, left: throughJson(slip), events: throughJson(stored[name]) });
  }
  return stops;
}

function workOn(events) {
  const stream = {
    get state() {
      return replay(exchanges, events);
    },
    append: (...more) => events.push(...more),
  };
  return { guild: 'g', actor: { role: 'service' }, load: async () => stream };
}

describe.each([
  ['is accepted', {}, 5],
  ['is refused at its decision', { decision: refusal('stale') }, 5],
  ['lacks its first take', { lacking: 'ana economy' }, 1],
  ['lacks the second take of a stop', { lacking: 'berta economy' }, 3],
  ['lacks the first take of a later stop', { lacking: 'ana inventory' }, 4],
  ['lacks its last take', { lacking: 'berta inventory' }, 5],
])('in an exchange that %s, a repeated slip gets the one that left', (_what, fate, count) => {
  // Its service has no holder and no exchanges, so it would throw if anything were done again.
  const repeat = (name, events, slip) => receiveSlip(workOn(Object.freeze(events)), { name, exchanges: [] }, slip);

  it('from what the stop recorded', async () => {
    const stops = await stopsOf(fate);
    expect(stops).toHaveLength(count);
    for (const { name, arrived, left, events } of stops) expect(await repeat(name, events, arrived)).toEqual(left);
  });

  it('from a stop that was stored with its whole slip', async () => {
    for (const { name, arrived, left, events } of await stopsOf(fate)) {
      const event = { type: 'StopMade', step: arrived.step, next: left };
      const old = [...events.slice(0, -1), fromStored(exchanges, { schema: 1, at: 0, event })];
      expect(await repeat(name, old, arrived)).toEqual(left);
    }
  });
});
