export type Piece =
  | { readonly kind: 'text' | 'command'; readonly text: string }
  | { readonly kind: 'mention'; readonly user: string }
  | { readonly kind: 'gauge'; readonly share: number };

const MARKS = /(<@!?[\w-]{1,64}>|[▰▱]{10}|^![a-z][^\n<—·]{0,60}$)/m;

/** A custom emoji is a picture on Discord's servers, which the page does not call. Its name stands in. */
export function plain(text: string): string {
  return text.replace(/<a?(:\w{1,32}:)\d{1,20}>/g, '$1');
}

export type Currency = 'coins' | 'gems';

/** A currency's custom emoji comes with every amount, where its name would be noise, so the usual picture stands in. */
export function withStandIns(text: string, { coins, gems }: Partial<Record<Currency, string | null>>): string {
  return text.replace(/<a?:\w{1,32}:\d{1,20}>/g, (tag) => (tag === coins ? '🪙' : tag === gems ? '💎' : tag));
}

/** Finds the mentions, gauges and lines that are a command to type. All the rest, Markdown and HTML too, is text. */
export function piecesOf(text: string): Piece[] {
  return plain(text)
    .split(MARKS)
    .flatMap((part, place): Piece[] => {
      if (place % 2 === 0) return part ? [{ kind: 'text', text: part }] : [];
      if (part.startsWith('!')) return [{ kind: 'command', text: part }];
      if (part.startsWith('<')) return [{ kind: 'mention', user: part.replace(/[<@!>]/g, '') }];
      return [{ kind: 'gauge', share: part.replaceAll('▱', '').length / part.length }];
    });
}

/** Admins write these addresses, so no other scheme gets near a link or a picture. */
export function webAddress(url: string | undefined): string | undefined {
  return url !== undefined && /^https?:\/\//i.test(url) ? url : undefined;
}
