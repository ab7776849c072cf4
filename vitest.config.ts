import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    projects: [
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], testTimeout: 30_000 } },
      { test: { name: 'money', include: ['tests/{simulation,crash}/*.test.ts'], testTimeout: 180_000 } },
      {
        test: {
          name: 'service',
          include: ['tests/service/**/*.test.ts'],
          // Each test has an office of its own, so files can share loaded modules.
          isolate: false,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
