import type { matchRefusals } from '@fragua/contracts';
import type * as es from '../es/duels';
import type { RefusalTexts } from '../wording';

export const duels: typeof es.duels = {};

export const refusals: RefusalTexts<typeof matchRefusals> = {};
