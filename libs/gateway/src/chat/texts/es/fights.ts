import type { combatRefusals } from '@fragua/contracts';

import type { RefusalTexts } from '../wording';

export const fights = {};

export const refusals: RefusalTexts<typeof combatRefusals> = {};
