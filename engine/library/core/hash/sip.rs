//! SipHash, after the paper by Aumasson and Bernstein.

use super::Hasher;

/// SipHash with `C` rounds for each word and `D` at the end.
#[derive(Clone)]
pub struct Sip<const C: usize, const D: usize> {
    state: [u64; 4],
    /// The bytes that do not fill a word yet.
    tail: u64,
    len: usize,
}

/// SipHash 2-4.
pub type SipHasher = Sip<2, 4>;

impl<const C: usize, const D: usize> Sip<C, D> {
    /// A hasher whose keys are zero.
    pub fn new() -> Self {
        Self::new_with_keys(0, 0)
    }
    /// A hasher with these keys.
    pub fn new_with_keys(first: u64, second: u64) -> Self {
        let state = [
            first ^ 0x736f6d6570736575,
            second ^ 0x646f72616e646f6d,
            first ^ 0x6c7967656e657261,
            second ^ 0x7465646279746573,
        ];
        Sip { state, tail: 0, len: 0 }
    }

    fn mix(&mut self, rounds: usize) {
        let v = &mut self.state;
        for _ in 0..rounds {
            for (sum, other, rotation, sum_rotation) in [(0, 1, 13, 32), (2, 3, 16, 0), (0, 3, 21, 0), (2, 1, 17, 32)] {
                let total = u64::wrapping_add(v[sum], v[other]);
                v[other] = u64::rotate_left(v[other], rotation) ^ total;
                v[sum] = total.rotate_left(sum_rotation);
            }
        }
    }

    fn absorb(&mut self, word: u64) {
        self.state[3] ^= word;
        self.mix(C);
        self.state[0] ^= word;
    }
}

impl<const C: usize, const D: usize> Default for Sip<C, D> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const C: usize, const D: usize> Hasher for Sip<C, D> {
    fn write(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.tail |= (*byte as u64) << (self.len % 8 * 8);
            self.len += 1;
            if self.len % 8 == 0 {
                let word = crate::mem::take(&mut self.tail);
                self.absorb(word)
            }
        }
    }
    fn finish(&self) -> u64 {
        let mut last = self.clone();
        last.absorb((self.len as u64) << 56 | self.tail);
        last.state[2] ^= 0xff;
        last.mix(D);
        let [a, b, c, d] = last.state;
        a ^ b ^ c ^ d
    }
}
