//! A bounded queue that gives out its greatest, or least, message first.

use core::cmp::Ordering;
use core::future::{Future, poll_fn};
use core::intrinsics::zeroed;
use core::marker::PhantomData;
use core::task::{Context, Poll, Waker};

use crate::blocking_mutex::raw::RawMutex;
use crate::channel::{TryReceiveError, TrySendError};
use crate::guarded::Guarded;
use crate::waitqueue::WakerRegistration;

/// `Max` or `Min`.
pub trait Kind {
    #[doc(hidden)]
    const FIRST: Ordering;
}

/// The greatest message comes out first.
pub enum Max {}
/// The least message comes out first.
pub enum Min {}

impl Kind for Max {
    const FIRST: Ordering = Ordering::Greater;
}
impl Kind for Min {
    const FIRST: Ordering = Ordering::Less;
}

/// Holds up to `N` messages in a heap, so equal ones do not keep their order. It keeps one waker for each direction.
pub struct PriorityChannel<M: RawMutex, T: Ord, K: Kind, const N: usize> {
    state: Guarded<M, State<T, K, N>>,
}

struct State<T, K, const N: usize> {
    buffer: [Option<T>; N],
    len: usize,
    receiver: WakerRegistration,
    sender: WakerRegistration,
    kind: PhantomData<K>,
}

// Among equals, the order depends on exactly how the heap is mended, so this does it as `heapless` does.
impl<T: Ord, K: Kind, const N: usize> State<T, K, N> {
    fn precedes(&self, index: usize, other: usize) -> bool { self.buffer[index].cmp(&self.buffer[other]) == K::FIRST }

    fn rise(&mut self, mut index: usize) {
        while index > 0 && self.precedes(index, (index - 1) / 2) {
            self.buffer.swap(index, (index - 1) / 2);
            index = (index - 1) / 2;
        }
    }

    fn push(&mut self, message: T) {
        self.buffer[self.len] = Some(message);
        self.len += 1;
        self.rise(self.len - 1)
    }

    fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        self.buffer.swap(0, self.len);
        let mut index = 0;
        while 2 * index + 1 < self.len {
            let (left, right) = (2 * index + 1, 2 * index + 2);
            let child = if right < self.len && !self.precedes(left, right) { right } else { left };
            self.buffer.swap(index, child);
            index = child;
        }
        self.rise(index);
        self.buffer[self.len].take()
    }
}

impl<M: RawMutex, T: Ord, K: Kind, const N: usize> PriorityChannel<M, T, K, N> {
    /// Makes an empty channel.
    pub const fn new() -> Self {
        let (receiver, sender) = (WakerRegistration::new(), WakerRegistration::new());
        PriorityChannel { state: Guarded::new(State { buffer: zeroed(), len: 0, receiver, sender, kind: PhantomData }) }
    }
    /// A handle for sending.
    pub fn sender(&self) -> Sender<'_, M, T, K, N> { self }
    /// A handle for receiving.
    pub fn receiver(&self) -> Receiver<'_, M, T, K, N> { self }

    /// Adds a message, waiting while the channel is full.
    pub fn send(&self, message: T) -> impl Future<Output = ()> {
        let mut unsent = Some(message);
        poll_fn(move |cx| {
            unsent = self.put(unsent.take().expect("Message cannot be None"), Some(cx.waker()));
            if unsent.is_none() { Poll::Ready(()) } else { Poll::Pending }
        })
    }
    /// Adds a message, or gives it back if the channel is full.
    pub fn try_send(&self, message: T) -> Result<(), TrySendError<T>> {
        self.put(message, None).map_or(Ok(()), |message| Err(TrySendError::Full(message)))
    }
    /// Takes the first message, waiting while there is none.
    pub fn receive(&self) -> impl Future<Output = T> { poll_fn(move |cx| self.poll_receive(cx)) }
    /// Takes the first message, or registers the task's waker.
    pub fn poll_receive(&self, cx: &mut Context<'_>) -> Poll<T> { self.get(Some(cx.waker())).map_or(Poll::Pending, Poll::Ready) }
    /// Takes the first message, if there is one.
    pub fn try_receive(&self) -> Result<T, TryReceiveError> { self.get(None).ok_or(TryReceiveError::Empty) }

    /// How many messages it can hold.
    pub const fn capacity(&self) -> usize { N }
    /// How many more messages fit.
    pub fn free_capacity(&self) -> usize { N - self.len() }
    /// How many messages it holds.
    pub fn len(&self) -> usize { self.state.with(|state| state.len) }
    /// Whether it holds no message.
    pub fn is_empty(&self) -> bool { self.len() == 0 }
    /// Whether a send would have to wait.
    pub fn is_full(&self) -> bool { self.len() == N }

    fn put(&self, message: T, waker: Option<&Waker>) -> Option<T> {
        self.state.with(move |state| {
            if state.len < N {
                state.push(message);
                state.receiver.wake();
                return None;
            }
            if let Some(waker) = waker {
                state.sender.register(waker);
            }
            Some(message)
        })
    }

    fn get(&self, waker: Option<&Waker>) -> Option<T> {
        self.state.with(|state| {
            if state.len == N {
                state.sender.wake();
            }
            if state.len == 0 {
                state.receiver.register(waker?);
            }
            state.pop()
        })
    }
}

/// A handle for sending to a `PriorityChannel`.
pub type Sender<'ch, M, T, K, const N: usize> = &'ch PriorityChannel<M, T, K, N>;
/// A handle for receiving from a `PriorityChannel`.
pub type Receiver<'ch, M, T, K, const N: usize> = &'ch PriorityChannel<M, T, K, N>;
