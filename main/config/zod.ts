import { z } from 'zod';

// zod would generate code for each schema, which costs the start more than it saves on main's few checks.
// A schema reads this as it is made, so the first ones to be made take `z` from here.
z.config({ jitless: true });

export { z };
