import { Contracts, done, refusal } from '@fragua/kernel';
import { z } from 'zod';
import { call } from './caller';

const terms = { summary: '', access: 'guild', input: z.object({}), reply: z.unknown() };
const command = new Contracts('economy').command('pay', terms);
const query = new Contracts('economy').query('wallet', terms);
const unreached = { status: 'failed', cause: 'outage', mayHaveActed: false };
const unconfirmed = { ...unreached, mayHaveActed: true };
const bug = { ...unreached, cause: 'bug' };
const pending = { status: 'pending' };

/** The last response is given to every further try. */
function replyAfter(contract, responses) {
  const bus = { request: async () => (responses.length > 1 ? responses.shift() : responses[0]) };
  return call(bus, contract, { guild: 'g', actor: { role: 'admin' }, id: 'id' }, {});
}

describe('a call', () => {
  it.each([
    ['nobody listens', [unreached], refusal('unavailable', { service: 'economy' })],
    ['the service is overloaded', [unreached, refusal('overloaded')], refusal('overloaded')],
    ['the rule has a bug', [bug], refusal('internal_error')],
  ])('is refused when %s, and no try can have acted', async (_when, responses, reply) => {
    expect(await replyAfter(command, responses)).toEqual(reply);
  });

  it.each([
    ['nobody listens', unreached],
    ['the service is overloaded', refusal('overloaded')],
    ['the rule has a bug', bug],
  ])('stays pending when one try may have acted, and then %s', async (_when, response) => {
    expect(await replyAfter(command, [unconfirmed, response])).toEqual(pending);
  });

  it('gives the verdict that a later try brings', async () => {
    expect(await replyAfter(command, [unconfirmed, done(1)])).toEqual(done(1));
  });

  it('tells the service how long it will wait', async () => {
    const bus = { request: async (_service, { timeLeft }) => done(timeLeft) };
    expect(await call(bus, query, { guild: 'g', actor: { role: 'admin' } }, {}, 1234)).toEqual(done(1234));
  });

  it('is never pending for a query', async () => {
    expect(await replyAfter(query, [unconfirmed, refusal('overloaded')])).toEqual(refusal('overloaded'));
  });
});
