// Node's `rename` cannot replace a folder that has files, and between two renames there would be no site.
import type * as Ffi from 'node:ffi';

const AT_FDCWD = -100;
/** Linux's RENAME_EXCHANGE, and macOS's RENAME_SWAP. */
const EXCHANGE = 2;

/** Node warns that the module is experimental, which tells flowbook's users nothing that they can act on. */
function loadFfi(): typeof Ffi {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule('node:ffi');
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Makes two folders trade places in one step, on Linux and macOS. If it cannot, it changes nothing. */
export function exchange(first: string, second: string): boolean {
  try {
    if (process.platform === 'darwin') {
      using libc = loadFfi().dlopen(null, {
        renamex_np: { arguments: ['string', 'string', 'u32'], return: 'i32' },
      });
      return libc.functions.renamex_np(first, second, EXCHANGE) === 0;
    }
    using libc = loadFfi().dlopen(null, {
      renameat2: { arguments: ['i32', 'string', 'i32', 'string', 'u32'], return: 'i32' },
    });
    return libc.functions.renameat2(AT_FDCWD, first, AT_FDCWD, second, EXCHANGE) === 0;
  } catch {
    // Another system, or a Node that may not call C.
    return false;
  }
}
