import { messages, stop } from '../faults';
import type { Native } from '../natives';

export const natives: Record<string, Native> = {
  refuse_mock_driver: (machine) => stop(machine, 'unsupported', messages.mockDriver()),
};
