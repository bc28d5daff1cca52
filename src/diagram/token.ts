/** A name as one word of a space-separated attribute. */
export const asToken = (name: string): string => name.replace(/[%\s]/g, encodeURIComponent);
