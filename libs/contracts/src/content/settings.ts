import { DECK_LIMITS } from '@fragua/engine';
import { languageSchema, type ServiceName } from '@fragua/kernel';
import { z } from 'zod';
import { currencyEmojiSchema, currencyNameSchema } from './currencies';
import { brokenRule, contentLevelSchema, contentText, discordIdSchema, keySchema, secondsSchema } from './fields';
import { MAX_FIGHT_ROUNDS } from './mob';
import { OPTIONAL_TOPICS, optionalTopicSchema } from './optional-topics';

/** The name under which this machine knows the zone, if it does. */
export function knownTimeZone(name: string): string | undefined {
  // Some versions of Node take an offset such as +01:00 and others do not.
  if (!/^[a-z]/i.test(name)) return undefined;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

const timeZone = z
  .string()
  .max(64)
  .refine((name) => knownTimeZone(name) !== undefined, brokenRule('invalid_time_zone'));
const prefix = contentText(8).refine((text) => /^\S+$/.test(text), brokenRule('invalid_prefix'));
const coins = z.int().min(0).max(1e9);

/** As many as one of Discord's menus can pick. */
export const MAX_CHANNELS = 25;
const channels = z.array(discordIdSchema).max(MAX_CHANNELS);
const coinName = currencyNameSchema('gems').nullable();
const gemName = currencyNameSchema('coins').nullable();

export const economySettingsSchema = z.object({
  timeZone: timeZone.default('UTC').describe('The IANA zone of daily rewards and offer dates.'),
  dailyCoins: coins.default(100).describe('The daily reward, before the streak bonus.'),
  sellPercent: z.int().min(0).max(100).default(50).describe("The percentage of an item's value that selling pays."),
  chatCoins: coins.default(0).describe('Coins for writing a message; 0 is off.'),
  chatCooldown: secondsSchema.default(60).describe('Seconds between two paid messages of one player.'),
});
export type EconomySettings = z.infer<typeof economySettingsSchema>;

export const inventorySettingsSchema = z.object({
  bagSlots: z.int().min(1).max(10_000).default(200).describe('The slots of a bag.'),
  marketFee: z.int().min(0).max(100).default(5).describe('The percentage of a sale on the market that is destroyed.'),
});
export type InventorySettings = z.infer<typeof inventorySettingsSchema>;

export const combatSettingsSchema = z.object({
  exploreCooldown: secondsSchema.default(10).describe('Seconds between two explorations of one player.'),
  maxRounds: z.int().min(1).max(MAX_FIGHT_ROUNDS).default(30).describe('Rounds after which a fight ends unwon.'),
});
export type CombatSettings = z.infer<typeof combatSettingsSchema>;

export const craftingSettingsSchema = z.object({
  fuelItem: keySchema.default('carbon').describe('The item that smelting burns.'),
  maxJobs: z.int().min(1).max(25).default(3).describe('Timed jobs that one player runs at a time.'),
});
export type CraftingSettings = z.infer<typeof craftingSettingsSchema>;

export const matchSettingsSchema = z.object({
  turnSeconds: z.int().min(1).max(604_800).default(300).describe("Seconds after which a duel's turn ends by itself."),
  duelStakes: z.boolean().default(false).describe('Whether duels may be played for coins.'),
  deckMin: z
    .int()
    .min(1)
    .max(DECK_LIMITS.cards)
    .default(15)
    .describe('The fewest cards of a built deck, with its leader.'),
  deckMax: z
    .int()
    .min(1)
    .max(DECK_LIMITS.cards)
    .default(30)
    .describe('The most cards of a built deck, with its leader.'),
  ratedMinRound: z
    .int()
    .min(0)
    .max(100)
    .default(0)
    .describe('A duel given up before this round gives its winner no rating and no quest progress; 0 is off.'),
  ratedPerPairWeek: z
    .int()
    .min(0)
    .max(100)
    .nullable()
    .default(null)
    .describe('How many duels between the same two players count in any 7 days; null is no limit.'),
});
export type MatchSettings = z.infer<typeof matchSettingsSchema>;

export const progressSettingsSchema = z.object({
  dailyQuests: z.int().min(0).max(25).default(3).describe('Daily quests that a player is dealt each day.'),
  weeklyQuests: z.int().min(0).max(25).default(3).describe('Weekly quests that a player is dealt each Monday.'),
});
export type ProgressSettings = z.infer<typeof progressSettingsSchema>;

export const gatewaySettingsSchema = z.object({
  language: languageSchema.default('es').describe('The language of replies.'),
  prefix: prefix.default('!').describe('What a typed command starts with.'),
  staffRole: discordIdSchema
    .nullable()
    .default(null)
    .describe('A Discord role whose members hold both rights, content and money.'),
  contentRole: discordIdSchema
    .nullable()
    .default(null)
    .describe('A Discord role whose members edit content and settings.'),
  moneyRole: discordIdSchema
    .nullable()
    .default(null)
    .describe('A Discord role whose members grant, remove, undo, reset and block.'),
  logChannel: discordIdSchema
    .nullable()
    .default(null)
    .describe('The Discord channel that gets each entry of the staff log.'),
  largeTransfer: z
    .int()
    .min(1)
    .max(1e12)
    .nullable()
    .default(null)
    .describe('The worth in coins from which a transfer between players is in the staff log.'),
  noticeChannel: discordIdSchema.nullable().default(null).describe('The Discord channel that notices go to.'),
  playChannels: channels.default([]).describe("The Discord channels for players' commands; empty is all."),
  chatCoinChannels: channels.default([]).describe('The Discord channels in which chatting pays; empty is all.'),
  disabledTopics: z
    .array(optionalTopicSchema)
    .max(OPTIONAL_TOPICS.length)
    .default([])
    .describe('The parts of the game in which nothing new can be started.'),
  coinName: coinName.default(null).describe('What one coin is called.'),
  coinPlural: coinName.default(null).describe('What several coins are called.'),
  coinEmoji: currencyEmojiSchema.nullable().default(null).describe('The emoji of coins.'),
  gemName: gemName.default(null).describe('What one gem is called.'),
  gemPlural: gemName.default(null).describe('What several gems are called.'),
  gemEmoji: currencyEmojiSchema.nullable().default(null).describe('The emoji of gems.'),
  // Three services apply these. The gateway sends them with each command that they bear on, so that none has to ask.
  transferMinLevel: contentLevelSchema.default(1).describe('The level that sending value to another player takes.'),
  transferMinAccountDays: z
    .int()
    .min(0)
    .max(3650)
    .default(0)
    .describe('The age in days that a Discord account needs to send value to another player.'),
  transferDailyLimit: z
    .int()
    .min(0)
    .max(1e12)
    .nullable()
    .default(null)
    .describe('The coins, and apart from them the value in items, that a player may send in a day; null is no limit.'),
});
export type GatewaySettings = z.infer<typeof gatewaySettingsSchema>;

/** Each setting belongs to the one whose rules read it. */
export const SETTINGS_BY_OWNER = {
  economy: economySettingsSchema,
  inventory: inventorySettingsSchema,
  combat: combatSettingsSchema,
  crafting: craftingSettingsSchema,
  match: matchSettingsSchema,
  progress: progressSettingsSchema,
  gateway: gatewaySettingsSchema,
} as const satisfies Record<ServiceName | 'gateway', z.ZodType>;

export const settingsSchema = z.object({
  ...economySettingsSchema.shape,
  ...inventorySettingsSchema.shape,
  ...combatSettingsSchema.shape,
  ...craftingSettingsSchema.shape,
  ...matchSettingsSchema.shape,
  ...progressSettingsSchema.shape,
  ...gatewaySettingsSchema.shape,
});
export type Settings = z.infer<typeof settingsSchema>;

type Defaulted = Record<string, z.ZodDefault<z.ZodType>>;
type Named<S extends Defaulted> = { [K in keyof S]: z.ZodOptional<ReturnType<S[K]['unwrap']>> };

/** The same settings with no defaults, for a change that names only some. `.partial()` would still fill them in. */
export function namedSettingsOf<S extends Defaulted>(settings: z.ZodObject<S>): z.ZodObject<Named<S>> {
  const fields = Object.entries(settings.shape).map(([name, field]) => [
    name,
    field.unwrap().optional().meta({ description: field.description }),
  ]);
  return z.object(Object.fromEntries(fields) as Named<S>);
}

export const namedSettingsSchema = namedSettingsOf(settingsSchema);
export type NamedSettings = z.infer<typeof namedSettingsSchema>;

/** What a public server should turn on against funnels of new accounts and traded wins. */
export const RECOMMENDED_PROTECTIONS = {
  transferMinLevel: 3,
  transferMinAccountDays: 30,
  transferDailyLimit: 5000,
  ratedMinRound: 4,
  ratedPerPairWeek: 3,
} as const satisfies NamedSettings;
