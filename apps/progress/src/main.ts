import { progressService } from '@fragua/progress';
import { runService } from '@fragua/runtime';

runService(progressService);
