export { discordConfigFields } from './config';
export { startDiscord } from './start-discord';
export { discordMigrations, DiscordStorageModule } from './storage';
export { TEXTS } from './texts';
