export type Right = 'content' | 'money' | 'manage';
export type Need = Right | 'grant' | 'either' | 'both';

/** Whether a token has the right that something takes. */
export function may({ rights }: { readonly rights: readonly Right[] }, need: Need): boolean {
  if (need === 'either') return rights.length > 0;
  if (need === 'both') return rights.includes('content') && rights.includes('money');
  return rights.includes(need === 'grant' ? 'money' : need);
}
