/** An edition of Rust. It is a property of a crate, and changes what some code means. */
export type Edition = 2018 | 2021 | 2024;

export const LATEST_EDITION: Edition = 2024;
