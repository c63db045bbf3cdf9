import { combatService } from '@fragua/combat';
import { runService } from '@fragua/runtime';

runService(combatService);
