import type { Migrations } from '@fragua/runtime';

export const httpMigrations: Migrations = {};
