import { provideCleanUp } from '@fragua/gateway/core';
import { LANGUAGES } from '@fragua/kernel';
import { type DynamicModule, Module } from '@nestjs/common';
import { CommandTable, wordingOf } from './command-table';
import type { ChatFeature } from './feature';
import { LiveViewKinds } from './live-view';
import { actionsCleanUp, LongActions } from './long-actions';
import { NoticeKinds } from './notice';
import { RefusalBook } from './refusal-book';
import { SlashGroups } from './slash-groups';

export function commandTableOf(features: readonly ChatFeature[]): CommandTable {
  return new CommandTable(features.flatMap(({ commands }) => commands));
}

@Module({})
export class ChatModule {
  static with(features: readonly ChatFeature[]): DynamicModule {
    const table = commandTableOf(features);
    const wordings = table.commands.flatMap((command) => LANGUAGES.flatMap((each) => wordingOf(command, each) ?? []));
    return {
      module: ChatModule,
      providers: [
        { provide: CommandTable, useValue: table },
        { provide: SlashGroups, useValue: new SlashGroups(wordings) },
        { provide: NoticeKinds, useValue: new NoticeKinds(features.flatMap(({ notices = [] }) => notices)) },
        { provide: LiveViewKinds, useValue: new LiveViewKinds(features.flatMap(({ liveViews = [] }) => liveViews)) },
        { provide: RefusalBook, useValue: new RefusalBook(features.flatMap(({ refusals }) => refusals ?? [])) },
        LongActions,
        provideCleanUp(actionsCleanUp),
      ],
    };
  }
}
