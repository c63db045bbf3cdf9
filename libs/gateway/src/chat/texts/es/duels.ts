import type { matchRefusals } from '@fragua/contracts';

import type { RefusalTexts } from '../wording';

export const duels = {};

export const refusals: RefusalTexts<typeof matchRefusals> = {};
