/** Cycles for each class of bytecode instruction. */
export type GuestCosts = Record<
  'move' | 'memory' | 'arithmetic' | 'divide' | 'computation' | 'jump' | 'branch' | 'call' | 'native',
  number
>;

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

  // The program. An optimiser keeps most values in registers, and removes more of a library's code than of the user's.
  user: {
    move: 0,
    memory: 1,
    arithmetic: 1,
    divide: 2,
    computation: 4,
    jump: 1,
    branch: 2,
    call: 2,
    native: 1,
  },
  library: {
    move: 0,
    memory: 1,
    arithmetic: 1,
    divide: 2,
    computation: 3,
    jump: 0,
    branch: 1,
    call: 1,
    native: 1,
  },
  /** One pass of any loop, on top of what is in it. */
  loop: 1,
  /** Formatting and sending one message. */
  logLine: 116,
};
