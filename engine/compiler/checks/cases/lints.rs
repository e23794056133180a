static mut COUNT: u32 = 0;
static mut LIST: Vec<u8> = Vec::new();

fn references() {
    unsafe {
        let _ = &mut COUNT; //~ staticMutReference
        println!("{}", COUNT); //~ staticMutReference
        LIST.push(1); //~ staticMutReference
    }
}
