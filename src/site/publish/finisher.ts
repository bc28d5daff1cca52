// The program that a build starts before a swap of several steps. The build holds its input open, and ends it
// once the swap is done. So when the input closes, the build was killed, and this finishes the swap for it.
import { text } from 'node:stream/consumers';
import { Draft } from './draft.ts';

await text(process.stdin);
const draft = new Draft(process.argv[2]!);
await draft.inTurn(() => draft.clearUpAfterOthers());
draft.discard();
