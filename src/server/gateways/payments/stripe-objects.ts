/** Stripe gives a related object as its id, or whole when asked to expand it. */
type Related<Whole> = string | Whole | null | undefined;

export function idOf(related: Related<{ id: string }>): string {
  if (!related) throw new Error('Stripe left out an object that should be there.');
  return typeof related === 'string' ? related : related.id;
}

export function expanded<Whole extends object>(related: Related<Whole>): Whole | undefined {
  if (typeof related === 'string') throw new Error(`Stripe did not expand ${related}.`);
  return related ?? undefined;
}

/** Every page of a short list, which Stripe gives newest first. */
export async function oldestFirst<Item>(list: AsyncIterable<Item>): Promise<Item[]> {
  return (await Array.fromAsync(list)).toReversed();
}
