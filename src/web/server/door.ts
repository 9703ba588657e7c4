export type { WebServer as Door } from './http.js';
