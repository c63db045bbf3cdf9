import { economy } from '@fragua/contracts';
import { provideCommandHook } from '@fragua/gateway/core';
import { PLAYER, shortcut } from '@fragua/gateway/http';
import { Module } from '@nestjs/common';
import { collect } from './collect';
import { RoleGuard } from './role-guard';
import { refusals } from './texts';

@Module({ providers: [RoleGuard, provideCommandHook(RoleGuard)] })
class RolesModule {}

export const rolesFeature = {
  commands: [collect],
  refusals,
  routes: [shortcut('collectIncome', `${PLAYER}/income`, economy.collect)],
  module: RolesModule,
};
