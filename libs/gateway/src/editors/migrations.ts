import type { Migrations } from '@fragua/runtime';

export const editorMigrations: Migrations = {};
