import { randomInt } from 'node:crypto';
import { createServer, isIPv6 } from 'node:net';
import { StartError, systemCode } from './start-error';

export const LOOPBACK = '127.0.0.1';

/**
 * Below the range from which the system numbers outgoing connections. A port from that range could be taken by any
 * client while its server is down, and the server could then not come back.
 */
const FIRST_PORT = 15_000;
const LAST_PORT = 32_000;
const ATTEMPTS = 500;

/** A port is free between being chosen and being bound, and must not be chosen twice meanwhile. */
const handedOut = new Set<number>();

/** The system's error code if one cannot listen there. */
function obstacle(port: number, host: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const probe = createServer((socket) => socket.destroy());
    probe.once('error', (error) => resolve(systemCode(error) ?? error.message));
    probe.listen(port, host, () => probe.close(() => resolve(undefined)));
  });
}

/** A free loopback port: `preferred` if that one is free. */
export async function freePort(preferred?: number): Promise<number> {
  if (preferred !== undefined && !(await obstacle(preferred, LOOPBACK))) {
    handedOut.add(preferred);
    return preferred;
  }
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const port = randomInt(FIRST_PORT, LAST_PORT);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    if (!(await obstacle(port, LOOPBACK))) return port;
  }
  throw new StartError(`no free port was found on ${LOOPBACK} between ${FIRST_PORT} and ${LAST_PORT}.`);
}

/** Throws a `StartError` that names the cause if a server could not listen on `host:port`. */
export async function requireFreePort(port: number, host: string): Promise<void> {
  handedOut.add(port);
  const code = await obstacle(port, host);
  if (code === undefined) return;
  if (code === 'EADDRINUSE') throw new StartError(`port ${port} is already in use on ${host}. Choose another.`);
  if (code === 'EACCES') throw new StartError(`this user may not listen on port ${port}. Choose one above 1023.`);
  throw new StartError(`cannot listen on ${host}: it is not an address of this machine (${code}).`);
}

/** Where this machine reaches a server that listens on `host`. Node takes IPv4 on `::` too, and `::1` may be switched off. */
export function urlFor(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? LOOPBACK : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
