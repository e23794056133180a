import { simulate, type Output, type Scenario } from '#engine';
import { rounded, type Figure } from './figure';
import { checkLog, firmwareOf, linesOf } from './ours';
import { runForReal } from './real';
import { typical, type Timed } from './timing';
import { wholeProcess } from './whole-process';
import { scenarioOfWorkload, type Workload } from './workloads';

function timeOurs(scenario: Scenario): Timed<string[]> {
  const firmware = firmwareOf(scenario);
  return typical(() => {
    const outputs: Output[] = [];
    simulate(firmware, scenario, { onOutput: (output) => outputs.push(output) });
    return linesOf(outputs);
  });
}

export async function throughput(workload: Workload): Promise<Figure[]> {
  const { name, goal, ends, until } = workload;
  const scenario = scenarioOfWorkload(workload);
  const whole = runForReal(scenario);
  // QEMU spins where a chip would sleep, so it is stopped as soon as there is nothing left to do.
  const real = ends ? runForReal({ ...scenario, until: `${Math.ceil(whole.lastLineMs) + 1}ms` }) : whole;
  const startUpMs = runForReal({ ...scenario, until: '1ms' }).qemuMs;
  const ours = timeOurs(scenario);
  checkLog(ours.result, real.log);
  const against = (what: string, qemuMs: number): Figure => ({
    what,
    value: (qemuMs - startUpMs) / ours.ms,
    unit: 'x',
    detail: `${rounded(ours.ms)} ms; QEMU ${rounded(qemuMs - startUpMs)}`,
  });
  return [
    { ...against(`${name}, against QEMU`, real.qemuMs), goal: { atLeast: goal } },
    ...(ends ? [against(`${name}, with QEMU left to spin until ${until}`, whole.qemuMs)] : []),
    await wholeProcess(name, scenario, real),
  ];
}
