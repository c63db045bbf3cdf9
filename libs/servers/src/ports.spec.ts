import { urlFor } from '.';

it.each([
  ['0.0.0.0', 'http://127.0.0.1:3000'],
  ['::', 'http://127.0.0.1:3000'],
  ['::1', 'http://[::1]:3000'],
  ['127.0.0.2', 'http://127.0.0.2:3000'],
  ['localhost', 'http://localhost:3000'],
])('reaches a server that listens on %s at %s', (host, url) => expect(urlFor(host, 3000)).toBe(url));
