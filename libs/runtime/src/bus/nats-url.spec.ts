import { configSchema, readConfig } from '../config';
import { parseNatsUrl } from './nats-url';

describe('NATS_URL', () => {
  it.each([
    ['nats://a:4222', { servers: ['a:4222'] }],
    ['tls://secret@a', { servers: ['a'], token: 'secret', tls: {} }],
    ['nats://me:p,w%3A@[::1]:1', { servers: ['[::1]:1'], user: 'me', pass: 'p,w:' }],
    ['nats://me:pw@a:1, nats://me:pw@b:2', { servers: ['a:1', 'b:2'], user: 'me', pass: 'pw' }],
    ['nats://me:p,w@a:1,b:2,c', { servers: ['a:1', 'b:2', 'c'], user: 'me', pass: 'p,w' }],
    ['nats://a,tls://b', { servers: ['a', 'b'], tls: {} }],
  ])('reads %s', (text, address) => expect(parseNatsUrl(text)).toEqual(address));

  it.each(['a:4222', 'http://a', 'nats://a,', 'nats://a,http://b', 'nats://me:%@a', 'nats://me:1@a,nats://me:2@b'])(
    'refuses %s',
    (NATS_URL) => expect(() => readConfig(configSchema, { NATS_URL })).toThrow(/^NATS_URL must be a URL like/),
  );
});
