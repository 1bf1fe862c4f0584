import { serveOrders } from '#server/threads.ts';
import { readInParts } from './parts.ts';

serveOrders(readInParts);
