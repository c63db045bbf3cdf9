import type { craftingRefusals } from '@fragua/contracts';

import type { RefusalTexts } from '../wording';

export const workshop = {};

export const refusals: RefusalTexts<typeof craftingRefusals> = {};
