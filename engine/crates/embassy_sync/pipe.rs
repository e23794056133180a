//! A bounded stream of bytes.

use core::convert::Infallible;
use core::future::{Future, poll_fn};
use core::task::{Poll, Waker};

use crate::blocking_mutex::raw::RawMutex;
use crate::guarded::Guarded;
use crate::waitqueue::WakerRegistration;

/// Why `try_read` gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum TryReadError {
    Empty,
}

/// Why `try_write` took nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum TryWriteError {
    Full,
}

/// A ring of `N` bytes. One read or write never goes past the ring's end, so it may move fewer bytes than it could.
pub struct Pipe<M: RawMutex, const N: usize> {
    state: Guarded<M, State<N>>,
}

/// `len` bytes from `front` on, wrapping around.
struct State<const N: usize> {
    buffer: [u8; N],
    front: usize,
    len: usize,
    reader: WakerRegistration,
    writer: WakerRegistration,
}

impl<const N: usize> State<N> {
    /// The bytes up to the ring's end. If there are none, the waker is registered.
    fn readable(&mut self, waker: Option<&Waker>) -> Result<&[u8], TryReadError> {
        if self.len == N {
            self.writer.wake();
        }
        if self.len > 0 {
            return Ok(&self.buffer[self.front..N.min(self.front + self.len)]);
        }
        if let Some(waker) = waker {
            self.reader.register(waker);
        }
        Err(TryReadError::Empty)
    }

    fn consume(&mut self, count: usize) {
        self.front = (self.front + count) % N;
        self.len -= count;
    }
}

impl<M: RawMutex, const N: usize> Pipe<M, N> {
    /// Makes an empty pipe.
    pub const fn new() -> Self {
        let (reader, writer) = (WakerRegistration::new(), WakerRegistration::new());
        Pipe { state: Guarded::new(State { buffer: [0; N], front: 0, len: 0, reader, writer }) }
    }
    /// A reader and a writer.
    pub fn split(&mut self) -> (Reader<'_, M, N>, Writer<'_, M, N>) { (Reader { pipe: self }, Writer { pipe: self }) }

    /// Waits for room, writes some of `buf`, and gives how many bytes.
    pub fn write<'a>(&'a self, buf: &'a [u8]) -> impl Future<Output = usize> {
        poll_fn(move |cx| ready_if_ok(self.put(buf, Some(cx.waker()))))
    }
    /// Writes all of `buf`, waiting for room as often as needed.
    pub async fn write_all(&self, mut buf: &[u8]) {
        while !buf.is_empty() {
            buf = &buf[self.write(buf).await..];
        }
    }
    /// Writes some of `buf` if there is room, and gives how many bytes.
    pub fn try_write(&self, buf: &[u8]) -> Result<usize, TryWriteError> { self.put(buf, None) }
    /// Waits for bytes, reads some into `buf`, and gives how many.
    pub fn read<'a>(&'a self, buf: &'a mut [u8]) -> impl Future<Output = usize> {
        poll_fn(move |cx| ready_if_ok(self.get(buf, Some(cx.waker()))))
    }
    /// Reads some bytes into `buf` if there are any, and gives how many.
    pub fn try_read(&self, buf: &mut [u8]) -> Result<usize, TryReadError> { self.get(buf, None) }

    /// Drops all bytes, and wakes the writer.
    pub fn clear(&self) {
        self.state.with(|state| {
            state.front = 0;
            state.len = 0;
            state.writer.wake()
        })
    }
    /// How many bytes it can hold.
    pub fn capacity(&self) -> usize { N }
    /// How many more bytes fit.
    pub fn free_capacity(&self) -> usize { N - self.len() }
    /// How many bytes it holds.
    pub fn len(&self) -> usize { self.state.with(|state| state.len) }
    /// Whether it holds no byte.
    pub fn is_empty(&self) -> bool { self.len() == 0 }
    /// Whether a write would have to wait.
    pub fn is_full(&self) -> bool { self.len() == N }

    fn put(&self, bytes: &[u8], waker: Option<&Waker>) -> Result<usize, TryWriteError> {
        self.state.with(|state| {
            if state.len == 0 {
                state.reader.wake();
            }
            if state.len == N {
                if let Some(waker) = waker {
                    state.writer.register(waker);
                }
                return Err(TryWriteError::Full);
            }
            let back = (state.front + state.len) % N;
            let count = bytes.len().min(N - state.len).min(N - back);
            state.buffer[back..back + count].copy_from_slice(&bytes[..count]);
            state.len += count;
            Ok(count)
        })
    }

    fn get(&self, target: &mut [u8], waker: Option<&Waker>) -> Result<usize, TryReadError> {
        self.state.with(|state| {
            let bytes = state.readable(waker)?;
            let count = bytes.len().min(target.len());
            target[..count].copy_from_slice(&bytes[..count]);
            state.consume(count);
            Ok(count)
        })
    }

    /// The one reader may look at the bytes outside the lock, since writers leave them alone.
    fn peek(&self, waker: Option<&Waker>) -> Result<&[u8], TryReadError> {
        let bytes = self.state.with(|state| state.readable(waker).map(|bytes| bytes as *const [u8]))?;
        Ok(unsafe { &*bytes })
    }
}

fn ready_if_ok<T, E>(result: Result<T, E>) -> Poll<T> {
    match result {
        Ok(value) => Poll::Ready(value),
        Err(_) => Poll::Pending,
    }
}

/// The writing end of a `Pipe`.
pub struct Writer<'p, M: RawMutex, const N: usize> {
    pipe: &'p Pipe<M, N>,
}

impl<'p, M: RawMutex, const N: usize> Clone for Writer<'p, M, N> {
    fn clone(&self) -> Self { *self }
}
impl<'p, M: RawMutex, const N: usize> Copy for Writer<'p, M, N> {}

impl<'p, M: RawMutex, const N: usize> Writer<'p, M, N> {
    /// Waits for room, writes some of `buf`, and gives how many bytes.
    pub fn write<'a>(&'a self, buf: &'a [u8]) -> impl Future<Output = usize> { self.pipe.write(buf) }
    /// Writes some of `buf` if there is room, and gives how many bytes.
    pub fn try_write(&self, buf: &[u8]) -> Result<usize, TryWriteError> { self.pipe.try_write(buf) }
}

/// The reading end of a `Pipe`.
pub struct Reader<'p, M: RawMutex, const N: usize> {
    pipe: &'p Pipe<M, N>,
}

impl<'p, M: RawMutex, const N: usize> Reader<'p, M, N> {
    /// Waits for bytes, reads some into `buf`, and gives how many.
    pub fn read<'a>(&'a self, buf: &'a mut [u8]) -> impl Future<Output = usize> { self.pipe.read(buf) }
    /// Reads some bytes into `buf` if there are any, and gives how many.
    pub fn try_read(&self, buf: &mut [u8]) -> Result<usize, TryReadError> { self.pipe.try_read(buf) }
    /// Waits for bytes and shows them. They stay in the pipe until `consume`.
    pub fn fill_buf(&mut self) -> impl Future<Output = &[u8]> {
        let pipe = self.pipe;
        poll_fn(move |cx| ready_if_ok(pipe.peek(Some(cx.waker()))))
    }
    /// Shows the bytes, if there are any. They stay in the pipe until `consume`.
    pub fn try_fill_buf(&mut self) -> Result<&[u8], TryReadError> { self.pipe.peek(None) }
    /// Drops so many of the bytes that `fill_buf` showed. This wakes nobody.
    pub fn consume(&mut self, amt: usize) {
        self.pipe.state.with(|state| {
            assert!(amt <= state.len.min(N - state.front), "assertion failed: amt <= available.len()");
            state.consume(amt)
        })
    }
}

macro_rules! streams {
    (all: $($Stream:ty),*; read: $($Readable:ty => $read:path),*; write: $($Writable:ty => $write:path),*) => {
        $(impl<M: RawMutex, const N: usize> embedded_io::ErrorType for $Stream {
            type Error = Infallible;
        })*
        $(impl<M: RawMutex, const N: usize> embedded_io_async::Read for $Readable {
            async fn read(&mut self, buf: &mut [u8]) -> Result<usize, Infallible> { Ok($read(self, buf).await) }
        })*
        $(impl<M: RawMutex, const N: usize> embedded_io_async::Write for $Writable {
            async fn write(&mut self, buf: &[u8]) -> Result<usize, Infallible> { Ok($write(self, buf).await) }
            async fn flush(&mut self) -> Result<(), Infallible> { Ok(()) }
        })*
    };
}

streams! {
    all: Pipe<M, N>, &Pipe<M, N>, Reader<'_, M, N>, Writer<'_, M, N>;
    read: Pipe<M, N> => Pipe::read, &Pipe<M, N> => Pipe::read, Reader<'_, M, N> => Reader::read;
    write: Pipe<M, N> => Pipe::write, &Pipe<M, N> => Pipe::write, Writer<'_, M, N> => Writer::write
}
