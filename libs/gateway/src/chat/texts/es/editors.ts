import type { editorRefusals } from '@fragua/contracts';

import type { RefusalTexts } from '../wording';

export const editors = {};

export const refusals: RefusalTexts<typeof editorRefusals> = {};
