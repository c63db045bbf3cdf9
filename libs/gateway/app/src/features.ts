import type { RefusalCode } from '@fragua/contracts';
import { accessFeature } from '@fragua/features/access';
import { adminFeature } from '@fragua/features/admin';
import { bagFeature } from '@fragua/features/bag';
import { blocksFeature } from '@fragua/features/blocks';
import { bookkeepingFeature } from '@fragua/features/bookkeeping';
import { boostsFeature } from '@fragua/features/boosts';
import { communityFeature } from '@fragua/features/community';
import { duelsFeature } from '@fragua/features/duels';
import { editorsFeature } from '@fragua/features/editors';
import { fightsFeature } from '@fragua/features/fights';
import { gatheringFeature } from '@fragua/features/gathering';
import { helpFeature } from '@fragua/features/help';
import { marketFeature } from '@fragua/features/market';
import { privacyFeature } from '@fragua/features/privacy';
import { questsFeature } from '@fragua/features/quests';
import { raidsFeature } from '@fragua/features/raids';
import { recordsFeature } from '@fragua/features/records';
import { rolesFeature } from '@fragua/features/roles';
import { seasonsFeature } from '@fragua/features/seasons';
import { shopFeature } from '@fragua/features/shop';
import { staffFeature } from '@fragua/features/staff';
import { suspicionsFeature } from '@fragua/features/suspicions';
import { waitsFeature } from '@fragua/features/waits';
import { walletFeature } from '@fragua/features/wallet';
import { workshopFeature } from '@fragua/features/workshop';
import { type ChatFeature, commandTableOf, type CommonTexts } from '@fragua/gateway/chat';
import { coreMigrations } from '@fragua/gateway/core';
import { discordMigrations } from '@fragua/gateway/discord';
import { httpMigrations, type Route, routesWith } from '@fragua/gateway/http';
import type { Migrations } from '@fragua/runtime';
import type { Type } from '@nestjs/common';

/** All that a feature may bring. */
export interface Feature extends ChatFeature {
  readonly routes?: readonly Route[];
  readonly migrations?: Migrations;
  /** Its providers and clean-ups, if it has any. */
  readonly module?: Type;
}

/** In the order in which help lists their commands. */
const LISTED = [
  helpFeature,
  walletFeature,
  shopFeature,
  marketFeature,
  bagFeature,
  recordsFeature,
  questsFeature,
  seasonsFeature,
  fightsFeature,
  gatheringFeature,
  raidsFeature,
  boostsFeature,
  rolesFeature,
  waitsFeature,
  workshopFeature,
  duelsFeature,
  privacyFeature,
  communityFeature,
  adminFeature,
  blocksFeature,
  suspicionsFeature,
  bookkeepingFeature,
  staffFeature,
  editorsFeature,
  accessFeature,
] as const;

type WordedBy<F> = F extends { refusals: { es: infer Texts } } ? keyof Texts : never;
type Unworded = Exclude<RefusalCode, WordedBy<(typeof LISTED)[number]> | keyof CommonTexts['refusals']>;

/** While a refusal code has no text in any feature, this does not compile, and the error names the code. */
export const FEATURES: readonly Feature[] & Record<Unworded, never> = LISTED;

export const COMMANDS = commandTableOf(FEATURES);

export function routeTable(): Route[] {
  return routesWith(FEATURES.flatMap(({ routes = [] }) => routes));
}

export const gatewayMigrations: Migrations = Object.fromEntries(
  [coreMigrations, discordMigrations, httpMigrations, ...FEATURES.map(({ migrations = {} }) => migrations)].flatMap(
    Object.entries,
  ),
);
