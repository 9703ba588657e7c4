import { parentPort, workerData } from 'node:worker_threads';
import { readGames } from './import-games.js';

parentPort?.postMessage(readGames(...(workerData as Parameters<typeof readGames>)));
