//! What `{:?}` prints of the types whose fields here are not the real ones: the real fields.

use core::cell::UnsafeCell;
use core::fmt::{Debug, Formatter, Result};
use core::marker::PhantomData;

use crate::blocking_mutex::raw::RawMutex;
use crate::channel::Channel;
use crate::guarded::Guarded;
use crate::lazy_lock::LazyLock;
use crate::once_lock::OnceLock;
use crate::pipe::Pipe;
use crate::pubsub::publisher::{ImmediatePub, Pub, PubSink, PublisherWaitFuture};
use crate::pubsub::subscriber::{Sub, SubscriberWaitFuture};
use crate::pubsub::{PubSubBehavior, PubSubChannel};
use crate::semaphore::FairSemaphore;
use crate::watch::{AnonRcv, Snd, Watch, WatchBehavior};
use crate::{blocking_mutex, zerocopy_channel};

/// The state of every primitive is in an `UnsafeCell`, which shows nothing.
const HIDDEN: UnsafeCell<()> = UnsafeCell::new(());

struct Fields<'a>(&'a str, &'a [(&'a str, &'a dyn Debug)]);

impl Debug for Fields<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let mut shown = f.debug_struct(self.0);
        for (name, value) in self.1 {
            shown.field(name, *value);
        }
        shown.finish()
    }
}

struct Newtype<'a>(&'a str, &'a dyn Debug);

impl Debug for Newtype<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.debug_tuple(self.0).field(self.1).finish()
    }
}

macro_rules! debug {
    ($([$($parameter:tt)*] $Type:ty, |$this:ident| $shown:expr;)*) => {$(
        impl<$($parameter)*> Debug for $Type {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                let $this = self;
                Debug::fmt(&$shown, f)
            }
        }
    )*};
}

debug! {
    [M: Debug, S] Guarded<M, S>, |this| Fields("Mutex", &[("raw", &this.raw), ("data", &HIDDEN)]);
    [R: Debug, T: Debug + ?Sized] blocking_mutex::Mutex<R, T>,
        |this| Fields("Mutex", &[("raw", &this.raw), ("data", &HIDDEN)]);
    [T] OnceLock<T>,
        |this| Fields("OnceLock", &[("init", &this.is_set()), ("data", &"Cell<MaybeUninit<{unprintable}>>")]);
    [T: Debug, F: Debug] LazyLock<T, F>,
        |this| Fields("LazyLock", &[("init", &unsafe { &*this.value.get() }.is_some()), ("data", &HIDDEN)]);
    [M: RawMutex + Debug, const N: usize] FairSemaphore<M, N>,
        |this| Fields("FairSemaphore", &[("state", &this.state)]);
    [M: RawMutex + Debug, T: Debug, const N: usize] Channel<M, T, N>,
        |this| Fields("Channel", &[("inner", &this.state)]);
    [M: RawMutex + Debug, const N: usize] Pipe<M, N>,
        |this| Fields("Pipe", &[("buf", &Newtype("Buffer", &HIDDEN)), ("inner", &this.state)]);

    [M: RawMutex + Debug, T: Debug] zerocopy_channel::Channel<'_, M, T>, |this| Fields("Channel", &[
        ("buf", &Newtype("BufferPtr", &this.state.with(|state| state.buffer as *const T))),
        ("phantom", &PhantomData::<&mut T>),
        ("state", &this.state),
    ]);
    [M: RawMutex + Debug, T: Debug] zerocopy_channel::Sender<'_, M, T>,
        |this| Fields("Sender", &[("channel", this.0)]);
    [M: RawMutex + Debug, T: Debug] zerocopy_channel::Receiver<'_, M, T>,
        |this| Fields("Receiver", &[("channel", this.0)]);

    [M: RawMutex + Debug, T: Clone + Debug, const N: usize] Watch<M, T, N>,
        |this| Fields("Watch", &[("mutex", &this.state)]);
    [T: Clone + Debug, W: WatchBehavior<T> + Debug] Snd<'_, T, W>,
        |this| Newtype("Sender", &Fields("Snd", &[("watch", this.watch), ("_phantom", &PhantomData::<T>)]));
    [T: Clone + Debug, W: WatchBehavior<T> + Debug] AnonRcv<'_, T, W>, |this| Newtype("AnonReceiver", &Fields(
        "AnonRcv",
        &[("watch", this.watch), ("at_id", &this.seen), ("_phantom", &PhantomData::<T>)],
    ));

    [M: RawMutex + Debug, T: Clone + Debug, const CAP: usize, const SUBS: usize, const PUBS: usize]
        PubSubChannel<M, T, CAP, SUBS, PUBS>, |this| Fields("PubSubChannel", &[("inner", &this.state)]);
    [C: PubSubBehavior<T> + Debug, T: Clone + Debug] Pub<'_, C, T>, |this| Newtype("Publisher", &Bare(this));
    [C: PubSubBehavior<T> + Debug, T: Clone + Debug] ImmediatePub<'_, C, T>, |this| Newtype(
        "ImmediatePublisher",
        &Fields("ImmediatePub", &[("channel", this.channel), ("_phantom", &PhantomData::<T>)]),
    );
    [C: PubSubBehavior<T> + Debug, T: Clone + Debug] Sub<'_, C, T>, |this| Newtype("Subscriber", &Bare(this));
    [C: PubSubBehavior<T> + Debug, T: Clone + Debug] PublisherWaitFuture<'_, '_, C, T>,
        |this| Fields("PublisherWaitFuture", &[("message", &this.message), ("publisher", &Bare(this.publisher))]);
    [C: PubSubBehavior<T> + Debug, T: Clone + Debug] PubSink<'_, '_, C, T>,
        |this| Fields("PubSink", &[("publ", &Bare(this.publ)), ("fut", &this.fut)]);
    [C: PubSubBehavior<T> + Debug, T: Clone + Debug] SubscriberWaitFuture<'_, '_, C, T>,
        |this| Fields("SubscriberWaitFuture", &[("subscriber", &Bare(&*this.subscriber))]);

    [C: PubSubBehavior<T> + Debug, T: Clone] Bare<'_, Pub<'_, C, T>>, |this| Fields(
        "Pub",
        &[("channel", this.0.channel), ("_phantom", &PhantomData::<T>)],
    );
    [C: PubSubBehavior<T> + Debug, T: Clone] Bare<'_, Sub<'_, C, T>>, |this| Fields(
        "Sub",
        &[("next_message_id", &this.0.next), ("channel", this.0.channel), ("_phantom", &PhantomData::<T>)],
    );
}

/// A `Publisher` or `Subscriber` really wraps a `Pub` or `Sub`. This shows what it wraps.
struct Bare<'a, H>(&'a H);
