/** Cycles, of the order that small kernels take on a Cortex-M. Unlike the CPU's table, they are fitted to nothing. */
export const KERNEL_COSTS = {
  makeReady: 40,
  block: 60,
  /** Saving one thread's registers, choosing the next thread, and loading its registers. */
  contextSwitch: 80,
  threadEntry: 4,
};
