//! Streams of bytes, by awaiting.

pub use embedded_io::{ErrorType, ReadExactError};

/// A stream that bytes come from.
pub trait Read: ErrorType {
    /// Waits for bytes, reads some into `buf`, and gives how many. Zero means that the stream has ended.
    async fn read(&mut self, buf: &mut [u8]) -> Result<usize, Self::Error>;
    /// Fills all of `buf`.
    async fn read_exact(&mut self, buf: &mut [u8]) -> Result<(), ReadExactError<Self::Error>> {
        let mut filled = 0;
        while filled < buf.len() {
            match self.read(&mut buf[filled..]).await {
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
    async fn write(&mut self, buf: &[u8]) -> Result<usize, Self::Error>;
    /// Waits until all that was written has left.
    async fn flush(&mut self) -> Result<(), Self::Error>;
    /// Writes all of `buf`.
    async fn write_all(&mut self, mut buf: &[u8]) -> Result<(), Self::Error> {
        while !buf.is_empty() {
            let count = self.write(buf).await?;
            assert!(count > 0, "write() returned Ok(0)");
            buf = &buf[count..];
        }
        Ok(())
    }
}
