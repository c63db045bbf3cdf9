import { provideCleanUp, provideCommandHook } from '@fragua/gateway/core';
import { Module } from '@nestjs/common';
import { PageAddress } from '../page-address';
import { httpCleanUp } from '../storage';
import { GrantingLimits } from './granting';
import { Tokens } from './tokens';

/** What of HTTP there is even while no server listens: tokens, which chat makes too, and the care of its tables. */
@Module({
  providers: [Tokens, PageAddress, GrantingLimits, provideCommandHook(GrantingLimits), provideCleanUp(httpCleanUp)],
})
export class AccessModule {}
