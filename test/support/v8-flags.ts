/** For the tests' workers and bots. They already fill every core, so garbage is best collected rarely, and in one thread. */
export const V8_FLAGS = ['--single-threaded-gc', '--min-semi-space-size=32', '--max-semi-space-size=32'];
