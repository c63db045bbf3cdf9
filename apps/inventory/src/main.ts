import { inventoryService } from '@fragua/inventory';
import { runService } from '@fragua/runtime';

runService(inventoryService);
