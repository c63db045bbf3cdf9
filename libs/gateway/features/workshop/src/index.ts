import { jobCommands, jobNotice } from './jobs';
import { mutate } from './mutating';
import { recipe } from './recipes';
import { refusals } from './texts';

export const workshopFeature = { commands: [recipe, ...jobCommands, mutate], refusals, notices: [jobNotice] };
