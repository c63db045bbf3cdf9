import {
  BOOSTED,
  type CurrencyKey,
  type CurrencyLooks,
  KNOWN_TOOLS,
  looksOf,
  type Multipliers,
  type TemplateVariable,
  toolTypeOf,
} from '@fragua/contracts';
import {
  type Asset,
  assetSchema,
  type Goods,
  type Instant,
  isItem,
  type ItemAsset,
  itemKeyOf,
  type Language,
  type Lot,
  type PlayerId,
  sumGoods,
} from '@fragua/kernel';
import { DateTime } from 'luxon';
import type { Facts } from './facts';
import type { Speaker } from './request';
import type { SlashGroups } from './slash-groups';
import type { Units } from './texts/units';

const BAR_WIDTH = 10;
const DURATION_UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
] as const;

type ListType = 'conjunction' | 'disjunction';
type Formats = Record<'number' | 'percent', Intl.NumberFormat> & Record<ListType, Intl.ListFormat>;

function formatsOf(language: Language): Formats {
  return {
    // `es` groups from five digits only, unless told to always. What this prints, the amount parser reads.
    number: new Intl.NumberFormat(language, { useGrouping: 'always', maximumFractionDigits: 2 }),
    percent: new Intl.NumberFormat(language, { style: 'percent', maximumSignificantDigits: 3 }),
    conjunction: new Intl.ListFormat(language, { type: 'conjunction' }),
    disjunction: new Intl.ListFormat(language, { type: 'disjunction' }),
  };
}

/** Made once: making one takes far longer than using it, and holds memory outside the heap. */
const FORMATS: Record<Language, Formats> = { es: formatsOf('es'), en: formatsOf('en') };

/** Puts values into words, in one language and for one speaker. Items and players must have been learnt by the facts. */
export class Phrasing {
  constructor(
    readonly language: Language,
    private readonly units: Units,
    private readonly prefix: string,
    private readonly speaker: Speaker,
    private readonly facts: Pick<Facts, 'items' | 'people' | 'wallet' | 'standing'>,
    private readonly looks: CurrencyLooks = looksOf({}),
    private readonly groups?: SlashGroups,
  ) {}

  number(value: number): string {
    return FORMATS[this.language].number.format(value);
  }

  /** @param share from 0 to 1 */
  percent(share: number): string {
    return FORMATS[this.language].percent.format(share);
  }

  /** The two largest units, as `1 h 5 min`. */
  duration(seconds: number): string {
    let left = Math.ceil(seconds);
    const parts = DURATION_UNITS.map(([unit, size]) => {
      const count = Math.floor(left / size);
      left -= count * size;
      return count > 0 ? `${count} ${unit}` : '';
    });
    const first = parts.findIndex(Boolean);
    return first < 0
      ? '0 s'
      : parts
          .slice(first, first + 2)
          .join(' ')
          .trim();
  }

  date(at: Instant, timeZone: string = 'UTC'): string {
    return DateTime.fromMillis(at, { zone: timeZone, locale: this.language }).toFormat('d LLL yyyy, HH:mm ZZZZ');
  }

  list(parts: readonly string[], type: ListType = 'conjunction'): string {
    return FORMATS[this.language][type].format(parts);
  }

  /** A gauge with its numbers, as for HP. Anything above zero shows. */
  bar(value: number, max: number): string {
    const filled = Math.min(BAR_WIDTH, Math.max(0, Math.ceil((BAR_WIDTH * value) / Math.max(1, max))));
    return `${'▰'.repeat(filled)}${'▱'.repeat(BAR_WIDTH - filled)} ${this.number(value)}/${this.number(max)}`;
  }

  /** A command as one would type it here, from its text without the prefix. */
  command(text: string): string {
    return `${this.prefix}${this.groups?.spell(text) ?? text}`;
  }

  player(player: PlayerId): string {
    const person = this.facts.people.get(player);
    return person ? (person.name ?? person.user) : this.units.someone;
  }

  isSpeaker(player: PlayerId): boolean {
    return this.facts.people.get(player)?.user === this.speaker.user;
  }

  /** Without its icon, for a button or a sentence. A name that would be read as something else comes with its key. */
  itemName(item: ItemAsset): string {
    const label = this.facts.items.get(itemKeyOf(item));
    if (!label) return itemKeyOf(item);
    const name = this.template(label.name, item);
    return label.twin || assetSchema.safeParse(name).success ? `${name} (${label.key})` : name;
  }

  asset(asset: Asset): string {
    if (!isItem(asset)) return this.unit(asset, false);
    const icon = this.facts.items.get(itemKeyOf(asset))?.icon;
    return icon ? `${icon} ${this.itemName(asset)}` : this.itemName(asset);
  }

  /** A type of tool, with the least tier asked of it. One that is not well known is shown as written. */
  tool(type: string, minTier: number = 0): string {
    const known = KNOWN_TOOLS.find((each) => each === toolTypeOf(type));
    const name = known ? this.units.tools[known] : type;
    return minTier > 1 ? this.units.leastTier(name, minTier) : name;
  }

  /** Those above 1, as `XP ×2 · monedas ×1,5`. */
  multipliers(boost: Multipliers): string {
    return BOOSTED.filter((what) => boost[what] > 1)
      .map((what) => `${what === 'drops' ? this.units.drops : this.asset(what)} ×${this.number(boost[what])}`)
      .join(' · ');
  }

  lot({ asset, quantity }: Lot): string {
    if (isItem(asset)) return `${this.asset(asset)} x${this.number(quantity)}`;
    return `${this.number(quantity)} ${this.unit(asset, quantity === 1)}`;
  }

  /** The guild's own plural for a currency, to head a board or a line. Nothing if it has none. */
  currencyTitle(currency: CurrencyKey): string | undefined {
    return this.looks[currency].plural?.replace(/^./u, (first) => first.toUpperCase());
  }

  private unit(asset: Exclude<Asset, ItemAsset>, isOne: boolean): string {
    const own = asset === 'xp' ? undefined : this.looks[asset];
    const name = (isOne ? own?.name : own?.plural) ?? this.units[asset][isOne ? 0 : 1];
    return own?.emoji ? `${own.emoji} ${name}` : name;
  }

  goods(goods: Goods): string {
    const lots = sumGoods(goods.map(({ asset, quantity }) => ({ asset, quantity })));
    return lots.length === 0 ? this.units.nothing : this.list(lots.map((lot) => this.lot(lot)));
  }

  /** Expands an admin's text in one pass, so that a nickname is never expanded. An unknown variable stays as typed. */
  template(text: string, item?: ItemAsset): string {
    if (!text.includes('{')) return text;
    const { user, name, userName, guild, guildInfo } = this.speaker;
    const { wallet, standing, items } = this.facts;
    const label = item && items.get(itemKeyOf(item));
    const values: Record<TemplateVariable, string | number | undefined> = {
      user: name ?? user,
      'user.id': user,
      'user.mention': `<@${user}>`,
      'user.tag': userName ?? name ?? user,
      'user.level': standing?.level,
      'user.exp': standing?.xp,
      'user.coins': wallet?.coins,
      'user.gems': wallet?.gems,
      guild: guildInfo?.name ?? guild,
      'guild.id': guild,
      'guild.members': guildInfo?.members,
      'guild.owner': guildInfo?.owner,
      'item.name': label?.name,
      'item.count': label?.held,
      'item.value': label?.value,
    };
    const known = new Map(Object.entries(values));
    return text.replace(/\{([a-z.]+)\}/g, (typed, variable: string) => {
      if (!known.has(variable)) return typed;
      const value = known.get(variable) ?? '?';
      return typeof value === 'number' ? this.number(value) : value;
    });
  }
}
