/** The program panicked, or a check found something. */
export const FOUND = 1;
/** The input was not run. */
export const REFUSED = 2;

/** Ends the command with a message on standard error and the status `REFUSED`. */
export class Failure extends Error {}
