import { provideCleanUp } from '@fragua/gateway/core';
import { type DynamicModule, Module } from '@nestjs/common';
import { CommandTable } from './command-table';
import type { ChatFeature } from './feature';
import { actionsCleanUp, LongActions } from './long-actions';
import { NoticeKinds } from './notice';
import { RefusalBook } from './refusal-book';

export function commandTableOf(features: readonly ChatFeature[]): CommandTable {
  return new CommandTable(features.flatMap(({ commands }) => commands));
}

@Module({})
export class ChatModule {
  static with(features: readonly ChatFeature[]): DynamicModule {
    return {
      module: ChatModule,
      providers: [
        { provide: CommandTable, useValue: commandTableOf(features) },
        { provide: NoticeKinds, useValue: new NoticeKinds(features.flatMap(({ notices = [] }) => notices)) },
        { provide: RefusalBook, useValue: new RefusalBook(features.flatMap(({ refusals }) => refusals ?? [])) },
        LongActions,
        provideCleanUp(actionsCleanUp),
      ],
    };
  }
}
