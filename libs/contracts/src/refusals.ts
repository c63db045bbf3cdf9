import { refusal, type Refusal } from '@fragua/kernel';
import type { z } from 'zod';
import { blockRefusals } from './blocks';
import { balanceRefusals, revisionRefusals, undoRefusals } from './bookkeeping-refusals';
import { chatRefusals } from './chat-refusals';
import { gatheringRefusals } from './combat/gathering-refusals';
import { raidRefusals } from './combat/raid-refusals';
import { combatRefusals } from './combat/refusals';
import { commonRefusals } from './common-refusals';
import { communityRefusals } from './community-refusals';
import { craftingRefusals } from './crafting/refusals';
import { economyRefusals } from './economy/refusals';
import { editorRefusals } from './editor-refusals';
import { httpRefusals } from './http-refusals';
import { marketRefusals } from './inventory/market-refusals';
import { inventoryRefusals } from './inventory/refusals';
import { matchRefusals } from './match/refusals';
import { progressRefusals } from './progress/refusals';
import { seasonRefusals } from './progress/season-refusals';
import { roleRefusals } from './role-refusals';
import { transferRefusals } from './transfer-refusals';

/** Every refusal code, with the shape of its details. A released code keeps its meaning. */
export const REFUSALS = {
  ...commonRefusals,
  ...economyRefusals,
  ...inventoryRefusals,
  ...marketRefusals,
  ...combatRefusals,
  ...gatheringRefusals,
  ...raidRefusals,
  ...craftingRefusals,
  ...matchRefusals,
  ...progressRefusals,
  ...seasonRefusals,
  ...chatRefusals,
  ...editorRefusals,
  ...httpRefusals,
  ...undoRefusals,
  ...balanceRefusals,
  ...revisionRefusals,
  ...blockRefusals,
  ...transferRefusals,
  ...roleRefusals,
  ...communityRefusals,
};

export type RefusalCode = keyof typeof REFUSALS;
export type RefusalDetails<C extends RefusalCode> = z.output<(typeof REFUSALS)[C]>;

export function refuse<C extends RefusalCode>(code: C, details: RefusalDetails<C>): Refusal {
  return refusal(code, details);
}

export function isRefusalCode(code: string): code is RefusalCode {
  return Object.hasOwn(REFUSALS, code);
}

export {
  chatRefusals,
  combatRefusals,
  commonRefusals,
  communityRefusals,
  craftingRefusals,
  economyRefusals,
  editorRefusals,
  gatheringRefusals,
  httpRefusals,
  inventoryRefusals,
  marketRefusals,
  matchRefusals,
  progressRefusals,
  raidRefusals,
  seasonRefusals,
};
export { generalRefusals } from './common-refusals';
export * from './bookkeeping-refusals';
export * from './transfer-refusals';
export * from './role-refusals';
