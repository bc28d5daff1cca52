export type { UserOptions } from './read/schemas/options.ts';
export { flowbook, flowbook as default } from './site/integration.ts';
