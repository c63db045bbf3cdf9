import type { craftingRefusals } from '@fragua/contracts';
import type * as es from '../es/workshop';
import type { RefusalTexts } from '../wording';

export const workshop: typeof es.workshop = {};

export const refusals: RefusalTexts<typeof craftingRefusals> = {};
