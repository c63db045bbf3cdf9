import type { httpRefusals } from '@fragua/contracts';
import type * as es from '../es/http';
import type { RefusalTexts } from '../wording';

export const http: typeof es.http = {};

export const refusals: RefusalTexts<typeof httpRefusals> = {
  unauthorized: () => 'The token is missing or not valid.',
  not_found: () => 'There is no such thing.',
};
