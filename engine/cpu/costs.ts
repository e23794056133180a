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
};
