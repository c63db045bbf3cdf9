import { matchService } from '@fragua/match';
import { runService } from '@fragua/runtime';

runService(matchService);
