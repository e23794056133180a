//! Code that the collections of heapless and of std share.

mod list;
mod map;
