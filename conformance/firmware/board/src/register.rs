/// A memory-mapped register of the board.
#[derive(Clone, Copy)]
pub struct Register(pub usize);

impl Register {
    #[inline]
    pub fn read(self) -> u32 {
        unsafe { (self.0 as *const u32).read_volatile() }
    }

    #[inline]
    pub fn write(self, value: u32) {
        unsafe { (self.0 as *mut u32).write_volatile(value) }
    }
}
