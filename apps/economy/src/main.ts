import { economyService } from '@fragua/economy';
import { runService } from '@fragua/runtime';

runService(economyService);
