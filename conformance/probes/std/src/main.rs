//! Runs the program at `$PROGRAM` on the std executor until its main task ends, and prints a line for each pass.
//! A task goes by its place in the order of spawns, so `main` is 0.

extern crate self as defmt;
extern crate self as defmt_rtt;
extern crate self as panic_probe;

// The log goes to stderr, which leaves stdout to the passes.
use std::eprintln as info;

mod hooks {
    use std::sync::Mutex;

    static SPAWNED: Mutex<Vec<u32>> = Mutex::new(Vec::new());

    fn number_of(task: u32) -> usize {
        SPAWNED.lock().unwrap().iter().position(|&spawned| spawned == task).unwrap()
    }

    #[unsafe(no_mangle)]
    fn _embassy_trace_task_new(_executor: u32, task: u32) {
        SPAWNED.lock().unwrap().push(task);
    }

    #[unsafe(no_mangle)]
    fn _embassy_trace_poll_start(_executor: u32) {
        print!("pass");
    }

    #[unsafe(no_mangle)]
    fn _embassy_trace_task_exec_begin(_executor: u32, task: u32) {
        print!(" {}", number_of(task));
    }

    #[unsafe(no_mangle)]
    fn _embassy_trace_executor_idle(_executor: u32) {
        println!();
    }

    #[unsafe(no_mangle)]
    fn _embassy_trace_task_end(_executor: u32, task: u32) {
        if number_of(task) == 0 {
            println!();
            std::process::exit(0);
        }
    }

    #[unsafe(no_mangle)]
    fn _embassy_trace_task_exec_end(_executor: u32, _task: u32) {}

    #[unsafe(no_mangle)]
    fn _embassy_trace_task_ready_begin(_executor: u32, _task: u32) {}
}

#[allow(unused_imports)]
mod program {
    include!(env!("PROGRAM"));

    pub fn start() {
        main();
    }
}

fn main() {
    program::start();
}
