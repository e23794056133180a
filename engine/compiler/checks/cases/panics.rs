pub fn sure(value: u8) {
    let list = [1, 2, 3];
    let past = 2 + 1;
    if value > 1 {
        list[past]; //~ indexOutOfBounds
    }
    for _ in 0..2 {
        let _ = 255u8 + 1; //~ sureOverflow
    }
    let _ = value << 8; //~ sureOverflow
    let _ = value / 0; //~ divisionByZero
}
