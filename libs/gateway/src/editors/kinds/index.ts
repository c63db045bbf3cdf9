import type { Description, EditedKind } from '../description';
import { areaEditor } from './area';
import { itemEditor } from './item';
import { mobEditor } from './mob';
import { mutationEditor } from './mutation';
import { offerEditor } from './offer';

export const EDITORS: Readonly<Record<EditedKind, Description>> = {
  item: itemEditor,
  offer: offerEditor,
  area: areaEditor,
  mob: mobEditor,
  mutation: mutationEditor,
};
