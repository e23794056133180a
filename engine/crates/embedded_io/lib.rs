//! Streams of bytes, by blocking.

/// Names the error of a stream's operations.
pub trait ErrorType {
    /// What can go wrong.
    type Error: core::fmt::Debug;
}

/// Why `read_exact` could not fill its buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, defmt::Format)]
pub enum ReadExactError<E> {
    UnexpectedEof,
    Other(E),
}

/// A stream that bytes come from.
pub trait Read: ErrorType {
    /// Waits for bytes, reads some into `buf`, and gives how many. Zero means that the stream has ended.
    fn read(&mut self, buf: &mut [u8]) -> Result<usize, Self::Error>;
    /// Fills all of `buf`.
    fn read_exact(&mut self, buf: &mut [u8]) -> Result<(), ReadExactError<Self::Error>> {
        let mut filled = 0;
        while filled < buf.len() {
            match self.read(&mut buf[filled..]) {
                Ok(0) => return Err(ReadExactError::UnexpectedEof),
                Ok(count) => filled += count,
                Err(error) => return Err(ReadExactError::Other(error)),
            }
        }
        Ok(())
    }
}

/// A stream that bytes go to.
pub trait Write: ErrorType {
    /// Waits for room, writes some of `buf`, and gives how many bytes.
    fn write(&mut self, buf: &[u8]) -> Result<usize, Self::Error>;
    /// Waits until all that was written has left.
    fn flush(&mut self) -> Result<(), Self::Error>;
    /// Writes all of `buf`.
    fn write_all(&mut self, mut buf: &[u8]) -> Result<(), Self::Error> {
        while !buf.is_empty() {
            let count = self.write(buf)?;
            assert!(count > 0, "write() returned Ok(0)");
            buf = &buf[count..];
        }
        Ok(())
    }
}
