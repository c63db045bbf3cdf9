import { type Settings, settingsSchema } from '../settings';
import type { FormField, FormGroup } from './controls';
import { Spot } from './field-controls';
import { shapeOf } from './shapes';

const GROUPS = ['general', 'channels', 'money', 'currencies', 'play', 'duels', 'transfers', 'staff'] as const;

type Draw = (spot: Spot) => FormField;

const text: Draw = (spot) => spot.text();
const number: Draw = (spot) => spot.number();
const seconds: Draw = (spot) => spot.number('seconds');
const flag: Draw = (spot) => spot.as({ is: 'flag' });
const role: Draw = (spot) => spot.as({ is: 'server', of: 'roles' });
const channel: Draw = (spot) => spot.as({ is: 'server', of: 'channels' });
const channels: Draw = (spot) => spot.words({ is: 'server', of: 'channels' });

/** The group and the control of every setting, in the order shown. */
const SETTINGS: Readonly<Record<keyof Settings, readonly [(typeof GROUPS)[number], Draw]>> = {
  language: ['general', text],
  prefix: ['general', text],
  timeZone: ['general', (spot) => spot.text({ suggests: 'zones' })],
  disabledTopics: ['general', (spot) => spot.choices()],
  noticeChannel: ['channels', channel],
  playChannels: ['channels', channels],
  chatCoinChannels: ['channels', channels],
  dailyCoins: ['money', number],
  sellPercent: ['money', number],
  marketFee: ['money', number],
  chatCoins: ['money', number],
  chatCooldown: ['money', seconds],
  coinName: ['currencies', text],
  coinPlural: ['currencies', text],
  coinEmoji: ['currencies', text],
  gemName: ['currencies', text],
  gemPlural: ['currencies', text],
  gemEmoji: ['currencies', text],
  bagSlots: ['play', number],
  exploreCooldown: ['play', seconds],
  maxRounds: ['play', number],
  fuelItem: ['play', (spot) => spot.as({ is: 'key', of: 'item' })],
  maxJobs: ['play', number],
  dailyQuests: ['play', number],
  weeklyQuests: ['play', number],
  turnSeconds: ['duels', seconds],
  duelStakes: ['duels', flag],
  deckMin: ['duels', number],
  deckMax: ['duels', number],
  ratedMinRound: ['duels', number],
  ratedPerPairWeek: ['duels', number],
  transferMinLevel: ['transfers', number],
  transferMinAccountDays: ['transfers', number],
  transferDailyLimit: ['transfers', number],
  staffRole: ['staff', role],
  contentRole: ['staff', role],
  moneyRole: ['staff', role],
  logChannel: ['staff', channel],
  largeTransfer: ['staff', number],
};

export function settingsForm(): FormGroup[] {
  const root = shapeOf(settingsSchema);
  return GROUPS.map((group) => ({
    name: group,
    fields: Object.entries(SETTINGS).flatMap(([name, [home, draw]]) =>
      home === group ? draw(new Spot(root, { name, path: [name] })) : [],
    ),
  }));
}
