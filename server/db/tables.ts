/** Every table, as the migrations leave it. Each feature adds its own to this, in its `tables.ts`. */
export interface Tables {}
