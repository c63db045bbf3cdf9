import {
  contentChanged,
  contentHandlers,
  type ContentKind,
  type Contract,
  guildSettings,
  type PublicEvent,
  resetStepAsked,
  resetStepDone,
  type Service,
  type ServiceName,
  settingsChanged,
  settingsHandlers,
  type SettingsKind,
} from '@fragua/kernel';
import { playerBlocked, playerUnblocked } from './blocks';
import * as combat from './combat';
import { CONTENT_KINDS, WORLD_SECTIONS } from './content/kinds';
import * as crafting from './crafting';
import * as economy from './economy';
import * as inventory from './inventory';
import * as match from './match';
import * as progress from './progress';
import { rewardEarned } from './reward-earned';

export { combat, crafting, economy, inventory, match, progress };

type Published = Contract | PublicEvent | ContentKind | SettingsKind;

/** A service that has no contracts here does not compile. */
const BY_SERVICE: Readonly<Record<ServiceName, object>> = { economy, inventory, combat, crafting, match, progress };

const published = [
  ...new Set(
    [
      ...Object.values(BY_SERVICE),
      CONTENT_KINDS,
      [contentChanged, settingsChanged, rewardEarned, playerBlocked, playerUnblocked, resetStepAsked, resetStepDone],
    ].flatMap((group): unknown[] => Object.values(group)),
  ),
].filter((value): value is Published => typeof value === 'object' && value !== null && 'kind' in value);

/** Every command and query. Exporting one from its service's index is all that it takes to be listed. */
export const CONTRACTS: readonly Contract[] = published.flatMap((value): Contract[] => {
  if (value.kind === 'content')
    return [
      value.define,
      value.retire,
      value.get,
      value.list,
      value.search,
      value.revisions,
      value.revision,
      value.revert,
    ];
  if (value.kind === 'settings') return [value.get, value.change];
  return value.kind === 'event' ? [] : [value];
});

export const PUBLIC_EVENTS: readonly PublicEvent[] = published.filter((value) => value.kind === 'event');

export const SETTINGS_KINDS: readonly SettingsKind[] = published.filter((value) => value.kind === 'settings');

/** A service with what every one has besides its own rules: its settings, and the kinds of content that it owns. */
export function defineService(own: Service): Service {
  const kinds = WORLD_SECTIONS.map((section): ContentKind => CONTENT_KINDS[section]).filter(
    ({ owner }) => owner === own.name,
  );
  const settings = SETTINGS_KINDS.filter(({ owner }) => owner === own.name);
  return {
    ...own,
    aggregates: [guildSettings, ...kinds.map(({ stream }) => stream), ...own.aggregates],
    handlers: [...settings.flatMap(settingsHandlers), ...kinds.flatMap(contentHandlers), ...own.handlers],
  };
}
