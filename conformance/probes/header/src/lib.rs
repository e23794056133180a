//! A slot whose future takes no room, so that the size of its symbol is the size of a task's header.
#![no_std]

use core::future::Pending;

use embassy_executor::raw::TaskStorage;

#[unsafe(no_mangle)]
pub static SLOT: TaskStorage<Pending<()>> = TaskStorage::new();
