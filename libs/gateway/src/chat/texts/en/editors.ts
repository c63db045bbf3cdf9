import type { editorRefusals } from '@fragua/contracts';
import type * as es from '../es/editors';
import type { RefusalTexts } from '../wording';

export const editors: typeof es.editors = {};

export const refusals: RefusalTexts<typeof editorRefusals> = {};
