/** A fault in how flowbook was called. It is shown as a plain message, with no stack, and exits 1. */
export class UserError extends Error {
  override name = 'UserError';
}
