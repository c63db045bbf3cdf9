export type { Upload as DiscordUpload } from './files';
export type { Channel as DiscordChannel, Guild as DiscordGuild } from './guild';
export type { Role as DiscordRole } from './role';
export { discordObjection } from './limits/objection';
export type { Member as DiscordMember } from './member';
export type { Message as DiscordMessage } from './message';
export type { Modal as DiscordModal } from './modal';
export { startDiscord, type DiscordStandIn } from './stand-in';
export type { DiscordOptions } from './world';
