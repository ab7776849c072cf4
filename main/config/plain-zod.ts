import { z } from 'zod';

// zod would generate code for each schema, which costs the start more than it saves on main's few checks.
// A schema reads this as it is made, so the entry imports this file first.
z.config({ jitless: true });
