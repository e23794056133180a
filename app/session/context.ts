import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Session, SessionState } from './session';

/** The session that the panels inside it show. */
export const SessionContext = createContext<Session | null>(null);

export function useSessionStore(): Session {
  return use(SessionContext)!;
}

/** Subscribes to one slice of the session. */
export function useSession<Slice>(select: (state: SessionState) => Slice): Slice {
  return useStore(useSessionStore(), select);
}
