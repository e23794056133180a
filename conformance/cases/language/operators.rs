//! Operator traits, indexing and `Deref` on the program's own types.
#![no_std]
#![no_main]

use core::ops::{Add, AddAssign, Deref, Index, IndexMut, Mul, Neg};
use defmt::{Format, info};
use embassy_executor::Spawner;
use {defmt_rtt as _, panic_probe as _};

#[derive(Clone, Copy, Format)]
struct Vector([i32; 2]);

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([self['x'] + other['x'], self['y'] + other['y']])
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<Vector> for i32 {
    type Output = Vector;

    fn mul(self, vector: Vector) -> Vector {
        Vector(vector.map(|part| part * self))
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        -1 * self
    }
}

impl Index<char> for Vector {
    type Output = i32;

    fn index(&self, axis: char) -> &i32 {
        &self.0[usize::from(axis == 'y')]
    }
}

impl IndexMut<char> for Vector {
    fn index_mut(&mut self, axis: char) -> &mut i32 {
        &mut self.0[usize::from(axis == 'y')]
    }
}

impl Deref for Vector {
    type Target = [i32; 2];

    fn deref(&self) -> &[i32; 2] {
        &self.0
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut vector = Vector([1, 2]);
    vector += 3 * -vector + Vector([10, 0]);
    vector['y'] *= 5;
    info!("{} {}", vector, vector.len());
}
