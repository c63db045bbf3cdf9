import { SqlEventLog, storedSecret } from '@fragua/runtime';
import { type DynamicModule, Global, Module } from '@nestjs/common';
import { BlockGuard } from './blocks/block-guard';
import { Blocklist } from './blocks/blocklist';
import { Blocks, forgetBlocks } from './blocks/blocks';
import { Exclusions } from './blocks/exclusions';
import { Withdrawals } from './blocks/withdrawals';
import { CleanUps, provideCleanUp } from './clean-ups';
import { CommandHooks, provideCommandHook } from './command-hooks';
import { EventFeed } from './events/feed';
import { OwnLog } from './events/own-log';
import { Gateway } from './gateway';
import { forgetSettingReceipts, GuildSettings } from './guild-settings';
import { Hasher } from './hasher';
import { Absences } from './identity/absences';
import { ErasedSellers } from './identity/erased-sellers';
import { Erasures, forgetErasures } from './identity/erasure';
import { PastImports } from './identity/past-imports';
import { People } from './identity/people';
import { GatewayParts } from './parts';
import { Servers } from './servers';
import { LargeTransfers } from './staff/large-transfers';
import { StaffCommands } from './staff/staff-commands';
import { StaffLog } from './staff/staff-log';
import { StaffWatch } from './staff/staff-watch';
import { UndoReasons } from './staff/undo-reasons';
import { GATEWAY_SCHEMA } from './tables';
import { TopicGuard } from './topic-guard';
import { TopicNews } from './topic-news';
import { Vouching } from './vouching';

const PROVIDERS = [
  Gateway,
  People,
  Absences,
  Servers,
  Erasures,
  ErasedSellers,
  Exclusions,
  PastImports,
  Blocks,
  Blocklist,
  BlockGuard,
  Withdrawals,
  GuildSettings,
  TopicGuard,
  TopicNews,
  Vouching,
  CleanUps,
  CommandHooks,
  EventFeed,
  OwnLog,
  StaffLog,
  StaffCommands,
  LargeTransfers,
  StaffWatch,
  UndoReasons,
];

@Global()
@Module({})
export class CoreModule {
  /** The gateway's schema must have been migrated. */
  static on({ database, bus, log, clock, embedded }: GatewayParts): DynamicModule {
    return {
      module: CoreModule,
      providers: [
        ...PROVIDERS,
        { provide: GatewayParts, useValue: { database, bus, log, clock, embedded } },
        { provide: Hasher, useFactory: async () => new Hasher(await storedSecret(database, GATEWAY_SCHEMA, 'ids')) },
        { provide: SqlEventLog, useFactory: () => SqlEventLog.open(database, GATEWAY_SCHEMA) },
        provideCommandHook(BlockGuard),
        provideCommandHook(TopicGuard),
        provideCommandHook(PastImports),
        provideCommandHook(StaffCommands),
        provideCommandHook(UndoReasons),
        provideCleanUp({ hourly: forgetBlocks }),
        provideCleanUp({ hourly: forgetErasures }),
        provideCleanUp({ hourly: forgetSettingReceipts }),
      ],
      exports: [...PROVIDERS, GatewayParts],
    };
  }
}
