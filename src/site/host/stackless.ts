import { UserError } from '../../findings/user-error.ts';

/** Astro prints the stack of whatever is thrown, and ours would bury a message about the user's own files. */
export async function stackless<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) error.stack = error.message;
    throw error;
  }
}
