/** What `NATS_URL` says. The `nats` client ignores a login in a URL, so it is taken out here. */
export interface NatsAddress {
  readonly servers: string[];
  readonly tls?: object;
  readonly user?: string;
  readonly pass?: string;
  readonly token?: string;
}

const SCHEME = /^(nats|tls):\/\//;
/** A comma before another URL, or after the last login. Any other is part of a password. */
const SEPARATOR = /\s*,\s*(?=(?:nats|tls):\/\/|[^@]*$)/;

/** Reads one URL, or a list of one cluster's servers. Throws if it is neither, or if the list has two logins. */
export function parseNatsUrl(text: string): NatsAddress {
  const urls = text
    .split(SEPARATOR)
    .map((part, place) => new URL(place === 0 || part.includes('://') ? part : `nats://${part}`));
  if (!urls.every(({ href, host }) => SCHEME.test(href) && host)) throw new Error('it is not a NATS URL');
  const logins = new Set(
    urls.flatMap(({ username, password }) => (username || password ? `${username}:${password}` : [])),
  );
  if (logins.size > 1) throw new Error('its servers have different logins');
  const [login = ''] = logins;
  const [user, pass] = login.split(':').map(decodeURIComponent);
  return {
    servers: urls.map(({ host }) => host),
    ...(urls.some(({ protocol }) => protocol === 'tls:') && { tls: {} }),
    ...(pass ? { user, pass } : user ? { token: user } : {}),
  };
}

export function isNatsUrl(text: string): boolean {
  try {
    parseNatsUrl(text);
    return true;
  } catch {
    return false;
  }
}
