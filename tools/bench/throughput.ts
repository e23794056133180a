import { simulate, type Output, type Scenario } from '#engine';
import { rounded, type Figure } from './figure';
import { checkLog, firmwareOf, linesOf } from './ours';
import { runForReal, type RealRun } from './real';
import { typical } from './timing';
import { wholeProcess } from './whole-process';
import { scenarioOfWorkload, type Workload } from './workloads';

/** QEMU spins where a chip would sleep, so it is stopped as soon as a workload that ends has ended. */
function realRunOf({ ends }: Workload, scenario: Scenario): RealRun {
  const run = runForReal(scenario);
  return ends ? runForReal({ ...scenario, until: `${Math.ceil(run.lastLineMs) + 1}ms` }) : run;
}

export async function throughput(workload: Workload): Promise<Figure[]> {
  const { name, goal } = workload;
  const scenario = scenarioOfWorkload(workload);
  const real = realRunOf(workload, scenario);
  const qemuMs = real.qemuMs - runForReal({ ...scenario, until: '1ms' }).qemuMs;
  const firmware = firmwareOf(scenario);
  const { ms, result } = typical(() => {
    const outputs: Output[] = [];
    simulate(firmware, scenario, { onOutput: (output) => outputs.push(output) });
    return outputs;
  });
  checkLog(linesOf(result), real.log);
  return [
    {
      what: `${name}, against QEMU`,
      value: qemuMs / ms,
      unit: 'x',
      goal: goal ? { atLeast: goal } : undefined,
      detail: `${rounded(ms)} ms; QEMU ${rounded(qemuMs)}`,
    },
    await wholeProcess(name, scenario, real),
  ];
}
