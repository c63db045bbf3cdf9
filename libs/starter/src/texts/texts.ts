import type * as es from './es';

/** All that the starter world says in one language. Spanish sets the keys. */
export type Texts = { readonly [Section in keyof typeof es]: Readonly<(typeof es)[Section]> };
