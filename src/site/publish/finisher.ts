// The program that a build starts before a swap of several steps. The build holds its input open, and stops the
// program once the swap is done. So if the input closes, the build was killed, and this finishes the swap.
import { text } from 'node:stream/consumers';
import { Draft } from './draft.ts';

await text(process.stdin);
const draft = new Draft(process.argv[2]!);
await draft.inTurn(() => draft.clearUpAfterOthers());
