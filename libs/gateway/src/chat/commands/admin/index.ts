import { config } from './config';
import { content } from './content';
import { goodsCommands } from './goods';
import { undo } from './undo';
import { world } from './world';

export const adminCommands = [...goodsCommands, config, content, world, undo];
