/** Cycles that each thing takes. Every step that sends an event costs at least one, so time orders them. */
export const COSTS = {
  // The core.
  exceptionEntry: 1,
  exceptionReturn: 1,
  sleep: 1,

  // The executor.
  claim: 8,
  spawn: 4,
  setRunQueued: 10,
  link: 5,
  compareAndSwap: 6,
  pend: 9,
  takeAll: 12,
  sortedInsert: 14,
  dequeue: 8,
  callPoll: 10,
  pollEnd: 5,
  despawn: 5,
  mainLoop: 3,
  // QEMU has no STOP mode, so these two are not fitted. They stand for the RTC's set-up and the clocks' return.
  chooseSleep: 60,
  leaveStop: 400,

  // The timer queue and the time drivers.
  readClock: 14,
  scheduleWake: 45,
  timeInterrupt: 22,
  scanEntry: 20,
  scanEnd: 10,
  setAlarm: 30,
  blockForEnd: 8,

  // The program. Moves, borrows and jumps are free, since an optimiser leaves few. It removes more of a library's
  // code than of the user's, so the common operations have a cost for each.
  userMemory: 1,
  userArithmetic: 1,
  userBranch: 2,
  userCall: 3,
  libraryMemory: 1,
  libraryArithmetic: 1,
  libraryBranch: 1,
  libraryCall: 1,
  divide: 2,
  /** On integers of more than 32 bits. */
  wideArithmetic: 3,
  wideDivide: 30,
  float: 30,
  /** Any other operation that the chip has no one instruction for. */
  computation: 2,
  /** Going to the await at which a future rests. */
  resume: 2,
  /** A call from the library into the machine, on top of the routine that it starts. */
  native: 1,
  /** One pass of any loop, on top of what is in it. */
  loop: 1,
  /** Sending one message, and each piece of text in it. Formatting is free: defmt leaves it to the host. */
  logLine: 116,
  logPiece: 30,
};
