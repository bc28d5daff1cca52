/** A path with `/` as part of a URI. Going through bytes replaces lone surrogates, which cannot be encoded. */
export const encodePath = (path: string): string =>
  Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
