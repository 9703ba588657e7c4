// Runs before each test file.
import { afterAll, beforeEach, vi } from 'vitest';
import { explainReplay, forgetSeed } from './seed.js';

// No test leaves this machine, and reading them slows the start of each process.
delete process.env.NODE_EXTRA_CA_CERTS;

beforeEach(explainReplay);
afterAll(() => {
  forgetSeed();
  vi.useRealTimers();
});
