import type { combatRefusals } from '@fragua/contracts';
import type * as es from '../es/fights';
import type { RefusalTexts } from '../wording';

export const fights: typeof es.fights = {};

export const refusals: RefusalTexts<typeof combatRefusals> = {};
