// Only this thread has the library's `///` help, which the page leaves out to load sooner.
import { expose } from 'comlink';
import { completionsAt, hoverAt } from '#engine';

const assistant = { completionsAt, hoverAt };

export type Assistant = typeof assistant;

expose(assistant);
