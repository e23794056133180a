//! What `?` does to a `Poll` before it goes on as for a `Result`.

use crate::task::Poll;

pub trait TryPoll {
    type Branch;
    fn branch(self) -> Self::Branch;
}

impl<T, E> TryPoll for Poll<Result<T, E>> {
    type Branch = Result<Poll<T>, E>;
    fn branch(self) -> Self::Branch {
        match self {
            Poll::Ready(result) => result.map(Poll::Ready),
            Poll::Pending => Ok(Poll::Pending),
        }
    }
}

impl<T, E> TryPoll for Poll<Option<Result<T, E>>> {
    type Branch = Result<Poll<Option<T>>, E>;
    fn branch(self) -> Self::Branch {
        match self {
            Poll::Ready(item) => item.transpose().map(Poll::Ready),
            Poll::Pending => Ok(Poll::Pending),
        }
    }
}
