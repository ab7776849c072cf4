/** What a colour says. An element with `data-tone` gets the variables `--tone` and `--tone-soft`. */
export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';
