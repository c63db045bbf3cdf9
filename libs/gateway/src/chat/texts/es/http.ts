import type { httpRefusals } from '@fragua/contracts';

import type { RefusalTexts } from '../wording';

export const http = {};

export const refusals: RefusalTexts<typeof httpRefusals> = {
  unauthorized: () => 'Falta el token, o no es válido.',
  not_found: () => 'Eso no existe.',
};
