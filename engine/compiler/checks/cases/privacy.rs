mod inner {
    struct Hidden;
    pub struct Open;
    impl Iterator for Open {
        type Item = Hidden; //~ E0446
        fn next(&mut self) -> Option<Hidden> { None }
    }
}
