import { ChatModule } from '@fragua/gateway/chat';
import { CoreModule, Gateway, GATEWAY_SCHEMA, type GatewayParts } from '@fragua/gateway/core';
import { DiscordStorageModule } from '@fragua/gateway/discord';
import { AccessModule } from '@fragua/gateway/http';
import { WorldsModule } from '@fragua/gateway/worlds';
import { type Lifetime, migrate, openModules } from '@fragua/runtime';
import { Module } from '@nestjs/common';
import { FEATURES, gatewayMigrations } from './features';

@Module({
  imports: [
    ChatModule.with(FEATURES),
    WorldsModule,
    AccessModule,
    DiscordStorageModule,
    ...FEATURES.flatMap(({ module }) => module ?? []),
  ],
})
class GatewayModule {}

/** The gateway with all its features, and as yet no surface. */
export async function openGateway(parts: GatewayParts, lifetime: Lifetime): Promise<Gateway> {
  await migrate(parts.database, GATEWAY_SCHEMA, gatewayMigrations);
  const modules = await openModules({ module: GatewayModule, imports: [CoreModule.on(parts)] }, parts.log, lifetime);
  return modules.get(Gateway);
}
