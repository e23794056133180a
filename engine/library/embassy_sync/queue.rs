use core::fmt;

/// First in, first out: `len` items from `front` on, wrapping around.
pub(crate) struct Queue<T, const N: usize> {
    #[inspect::items = "optional"]
    items: [Option<T>; N],
    #[inspect::front]
    front: usize,
    #[inspect::len]
    pub(crate) len: usize,
}

impl<T, const N: usize> Queue<T, N> {
    pub(crate) const fn new() -> Self {
        Queue { items: [const { None }; N], front: 0, len: 0 }
    }

    /// The queue must have room.
    pub(crate) fn push(&mut self, item: T) {
        self.items[(self.front + self.len) % N] = Some(item);
        self.len += 1;
    }

    pub(crate) fn pop(&mut self) -> Option<T> {
        if self.len == 0 {
            return None;
        }
        let index = self.front;
        self.front = (index + 1) % N;
        self.len -= 1;
        self.items[index].take()
    }

    /// The item that has `place` others ahead of it.
    pub(crate) fn get(&mut self, place: usize) -> Option<&mut T> {
        if place < self.len { self.items[(self.front + place) % N].as_mut() } else { None }
    }

    pub(crate) fn clear(&mut self) {
        while self.len > 0 {
            self.pop();
        }
    }
}

impl<T: fmt::Debug, const N: usize> fmt::Debug for Queue<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..self.len).filter_map(|place| self.items[(self.front + place) % N].as_ref())).finish()
    }
}

impl<T, const N: usize> Drop for Queue<T, N> {
    fn drop(&mut self) {
        self.clear()
    }
}
