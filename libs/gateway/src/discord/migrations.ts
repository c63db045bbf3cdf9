import type { Migrations } from '@fragua/runtime';

export const discordMigrations: Migrations = {};
