macro_rules! log_hooks {
    ($($function:ident $hook:literal $($task:ident)?,)*) => {$(
        #[unsafe(no_mangle)]
        fn $function(executor: u32 $(, $task: u32)?) {
            let micros = embassy_time::Instant::now().as_micros();
            let core = 0u8; // On a chip with several cores, read this core's number.
            let task = 0u32 $(+ $task)?;
            defmt::println!("embassy-trace[{} {} {} {} {}]", micros, core, $hook, executor, task);
        }
    )*};
}

log_hooks! {
    _embassy_trace_poll_start "poll_start",
    _embassy_trace_executor_idle "executor_idle",
    _embassy_trace_task_new "task_new" task,
    _embassy_trace_task_ready_begin "task_ready_begin" task,
    _embassy_trace_task_exec_begin "task_exec_begin" task,
    _embassy_trace_task_exec_end "task_exec_end" task,
    _embassy_trace_task_end "task_end" task,
}

/// Optional: `spawner.spawn(named("blink", blink().unwrap()))`.
fn named<S>(name: &str, token: embassy_executor::SpawnToken<S>) -> embassy_executor::SpawnToken<S> {
    defmt::println!("embassy-trace[name {} {}]", token.id(), name);
    token
}
