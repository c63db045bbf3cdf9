import { recall, remember } from './stored';

/** The token of a link, or the text itself if it is a bare token. */
export function tokenIn(text: string): string | undefined {
  const linked = /#token=([^&\s]*)/.exec(text)?.[1];
  try {
    const token = linked === undefined ? text.trim() : decodeURIComponent(linked);
    return /^[\x21-\x7e]+$/.test(token) ? token : undefined;
  } catch {
    return undefined;
  }
}

export function keepToken(token: string | undefined): void {
  remember('sessionStorage', 'token', token);
}

/** Moves a link's token from the address bar to this tab's storage, where no bookmark or screenshot finds it. */
export function takeLinkedToken(): string | undefined {
  if (!location.hash.startsWith('#token=')) return undefined;
  const token = tokenIn(location.hash);
  const place = /&(\/.*)/.exec(location.hash)?.[1];
  history.replaceState(null, '', `${location.pathname}${location.search}${place ? `#${place}` : ''}`);
  keepToken(token);
  return token;
}

export function keptToken(): string | undefined {
  return recall<string>('sessionStorage', 'token');
}
