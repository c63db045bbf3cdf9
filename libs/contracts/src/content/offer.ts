import { contentKind, fieldsAt, HOUR } from '@fragua/kernel';
import { z } from 'zod';
import {
  brokenRule,
  contentText,
  countSchema,
  DERIVED_DEFAULT,
  discordIdSchema,
  ITEM_KEY,
  itemCountsSchema,
  keySchema,
  MAX_LIST,
  MAX_NAME_LENGTH,
  MAX_SECONDS,
  metadataOf,
  unitCountSchema,
} from './fields';

const dateOnly = z.iso.date();
const dateAndTime = z.iso.datetime({ offset: true, local: true });
const ZONED = /(?:Z|[+-]\d\d:\d\d)$/;
const WIDEST_OFFSET = 14 * HOUR;

function isOfferDate(text: string): boolean {
  // ISO 8601 lets a time leave out its seconds.
  const withSeconds = text.replace(/(T\d\d:\d\d)(?![:\d])/, '$1:00');
  return dateOnly.safeParse(text).success || dateAndTime.safeParse(withSeconds).success;
}

/** Kept as written. A date, or a time with no offset, is in the guild's zone. */
export const offerDateSchema = z.string().max(40).refine(isOfferDate, brokenRule('invalid_date'));

function asUtc(text: string, timeOfDay: string): number {
  return Date.parse(ZONED.test(text) ? text : `${text}${text.includes('T') ? '' : timeOfDay}Z`);
}

/** The guild's zone is not known here, so this is true only when it holds in every zone. */
function endsBeforeStart(startAt: string, endAt: string): boolean {
  const slack = ZONED.test(startAt) === ZONED.test(endAt) ? 0 : WIDEST_OFFSET;
  return asUtc(endAt, 'T23:59:59.999') + slack < asUtc(startAt, 'T00:00:00');
}

export function isWindowInOrder({ startAt, endAt }: { startAt: string | null; endAt: string | null }): boolean {
  return startAt === null || endAt === null || !endsBeforeStart(startAt, endAt);
}

export const priceSchema = z.object({
  coins: countSchema.default(0).describe('Coins for one unit.'),
  gems: countSchema.default(0).describe('Gems for one unit.'),
  items: itemCountsSchema.prefault({}).describe('Items for one unit, by key.'),
});
export type Price = z.infer<typeof priceSchema>;

export const offerMetadataSchema = metadataOf({
  featured: z.boolean().default(false).describe('Listed first in the shop.'),
  discount: z.number().min(0).max(100).default(0).describe('Percent off the unit price in coins and gems.'),
  bundle: z.array(keySchema).max(MAX_LIST).default([]).describe('One unit gives one of each of these items.'),
  event: contentText(MAX_NAME_LENGTH).nullable().default(null).describe('The event that it belongs to; shown.'),
});

export const offerSchema = z
  .object({
    id: keySchema.default('').meta({ ...DERIVED_DEFAULT, description: 'Unique among offers. Defaults to itemKey.' }),
    itemKey: keySchema.describe('The item on sale.'),
    enabled: z.boolean().default(true).describe('false hides it from the shop.'),
    price: priceSchema.describe('All of its parts are paid together.'),
    startAt: offerDateSchema.nullable().default(null).describe('When it opens: 2025-10-01 or an ISO 8601 time.'),
    endAt: offerDateSchema.nullable().default(null).describe('When it closes. A date includes its whole day.'),
    perUserLimit: unitCountSchema.nullable().default(null).describe('Units that one player may buy; none is no limit.'),
    stock: countSchema.nullable().default(null).describe('Units for the whole guild; 0 is sold out, none unlimited.'),
    role_id: discordIdSchema.nullable().optional().describe('A Discord role that the buyer is given.'),
    roleSeconds: z
      .int()
      .min(1)
      .max(MAX_SECONDS)
      .nullable()
      .optional()
      .describe('How long one unit gives the role; none is for good.'),
    roleOnly: z
      .boolean()
      .optional()
      .describe('true sells the role alone: itemKey is then only a label, and needs no item.'),
    metadata: offerMetadataSchema.prefault({}).describe('Unknown fields are kept.'),
  })
  .overwrite((offer) => ({ ...offer, id: offer.id || offer.itemKey }))
  .refine(isWindowInOrder, brokenRule('invalid_window', 'endAt'));
export type Offer = z.infer<typeof offerSchema>;
export type OfferInput = z.input<typeof offerSchema>;

export const offerKind = contentKind({
  name: 'offer',
  owner: 'economy',
  summary: 'What the shop sells.',
  noun: { en: 'Offer', es: 'Oferta' },
  schema: offerSchema,
  identify: ({ id }) => ({ key: id, name: id }),
  keyFields: ['id'],
  derived: ['id'],
  telltales: ['itemKey'],
  standIns: { itemKey: 'new', price: {} },
  blank: { price: { coins: 100 } },
  groups: [
    [
      { name: 'base', path: [], fields: fieldsAt([], { itemKey: ITEM_KEY, enabled: 'flag', id: 'text' }) },
      { name: 'price', path: ['price'], fields: fieldsAt([], { price: 'goods' }) },
      {
        name: 'window',
        path: [],
        fields: [{ name: 'startAt', path: [], is: 'start' }, ...fieldsAt([], { endAt: 'date' })],
      },
      { name: 'limits', path: [], fields: fieldsAt([], { perUserLimit: 'count', stock: 'count' }) },
      {
        name: 'offerMetadata',
        path: ['metadata'],
        json: 'whole',
        fields: fieldsAt(['metadata'], {
          featured: 'flag',
          discount: 'number',
          bundle: { is: 'keys', of: 'item' },
          event: 'text',
        }),
      },
    ],
    [
      {
        name: 'offerRole',
        path: [],
        fields: [
          { name: 'rewardRole', path: ['role_id'], is: 'role' },
          ...fieldsAt([], { roleSeconds: 'seconds', roleOnly: 'flag' }),
        ],
      },
    ],
  ],
});
