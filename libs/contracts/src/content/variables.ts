/** What may stand in braces in a name or description. */
export const TEMPLATE_VARIABLES = [
  'user',
  'user.id',
  'user.mention',
  'user.tag',
  'user.level',
  'user.exp',
  'user.coins',
  'user.gems',
  'guild',
  'guild.id',
  'guild.members',
  'guild.owner',
  'item.name',
  'item.count',
  'item.value',
] as const;
export type TemplateVariable = (typeof TEMPLATE_VARIABLES)[number];
