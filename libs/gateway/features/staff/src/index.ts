import { StaffWording } from '@fragua/gateway/chat';
import { Module } from '@nestjs/common';
import { entryTexts } from './entry-text';
import { readingRoute } from './reading-route';
import { staffLogRoute } from './route';
import { staffLog } from './staff-log';

@Module({ providers: [{ provide: StaffWording, useValue: new StaffWording(entryTexts) }] })
class StaffModule {}

export const staffFeature = { commands: [staffLog], routes: [staffLogRoute, readingRoute], module: StaffModule };
