// Runs before each test file.
import { afterAll, beforeEach, vi } from 'vitest';
import { explainReplay, forgetSeed } from './seed.js';

beforeEach(explainReplay);
afterAll(() => {
  forgetSeed();
  vi.useRealTimers();
});
