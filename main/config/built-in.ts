import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';

const builtIn = z.object({
  api: z.string().optional(),
  updateFeed: z.string().optional(),
  updateKey: z.string().optional(),
});

/** A distributor's settings. */
export type BuiltIn = z.infer<typeof builtIn>;

/** Packaging writes them into the app's package.json, inside the asar. */
export function readBuiltIn(appPath: string): BuiltIn {
  const manifest: unknown = JSON.parse(readFileSync(path.join(appPath, 'package.json'), 'utf8'));
  return z.object({ builtIn: builtIn.default({}) }).parse(manifest).builtIn;
}
