import { craftingService } from '@fragua/crafting';
import { runService } from '@fragua/runtime';

runService(craftingService);
