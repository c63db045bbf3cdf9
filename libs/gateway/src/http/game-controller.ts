import { audit, type AuditReport } from '@fragua/audit';
import { newId } from '@fragua/runtime';
import { Body, Controller, Get, HttpCode, Inject, Param, Post } from '@nestjs/common';
import type { ChatReply } from '../chat/request';
import { respond } from '../chat/respond';
import { Gateway } from '../gateway';

@Controller('v1')
export class GameController {
  constructor(@Inject(Gateway) private readonly gateway: Gateway) {}

  @Post('guilds/:guild/chat')
  @HttpCode(200)
  chat(
    @Param('guild') guild: string,
    @Body() body: { user: string; text: string; admin?: boolean },
  ): Promise<ChatReply> {
    return respond(this.gateway, {
      guild,
      user: body.user,
      admin: body.admin ?? false,
      id: newId(),
      input: { text: body.text },
    });
  }

  @Get('audit')
  audit(): Promise<AuditReport> {
    return audit(this.gateway.database);
  }
}
