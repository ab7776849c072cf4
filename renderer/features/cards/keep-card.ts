import type { NewCard } from '#shared/cards/calls';
import { call, Failure } from '../../data/client';
import { toast } from '../../ui/toast-store';
import { t } from './texts';

/** Saves the details of a claim that is already placed, which a failure here must not hold up. */
export function keepCard(body: NewCard): void {
  call('cards.save', { body }).catch((thrown: unknown) =>
    toast.error(t.notSaved(Failure.from(thrown).message)),
  );
}
