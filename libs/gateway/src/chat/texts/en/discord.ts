import type * as es from '../es/discord';

export const discord: typeof es.discord = {};
