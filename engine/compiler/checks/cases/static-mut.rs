#![allow(unused)]
// #![allow(static_mut_refs)]

struct Log { bytes: [u8; 2], name: &'static str }
static mut LOG: Log = Log { bytes: [0; 2], name: "" };
static mut LOGS: [Log; 1] = [Log { bytes: [0; 2], name: "" }];
static mut LAST: &Log = &Log { bytes: [0; 2], name: "" };
static mut COUNT: u8 = 0;
static mut LIST: Vec<u8> = Vec::new();

unsafe fn references() {
    let _ = &COUNT; //~ staticMutReference
    let _ = &mut (COUNT); //~ staticMutReference
    let _ = &LOG.bytes; //~ staticMutReference
    let _ = &LAST.bytes; //~ staticMutReference
    LOG.bytes.len(); //~ staticMutReference
    LOG.name.len(); //~ staticMutReference
    LIST.push(1); //~ staticMutReference
    LIST.first(); //~ staticMutReference
    let ref count = COUNT; //~ staticMutReference
    println!("{COUNT}"); //~ staticMutReference
    assert_eq!(COUNT, 1); //~ staticMutReference
    let _ = || &COUNT; //~ staticMutReference
}

unsafe fn no_references() {
    COUNT += 1;
    COUNT.wrapping_add(1);
    println!("{}", { COUNT });
    let _ = (&raw mut COUNT, &mut *&raw mut COUNT, &LOG.bytes[0], &LOGS[0].bytes, &mut LOG.bytes[..], &*LAST);
    let _ = (LOG.bytes == [0, 0], LOG.bytes.into_iter(), LOGS[0].bytes.len(), LIST[0]);
}

macro_rules! count { () => { &COUNT } }

#[allow(static_mut_refs)]
unsafe fn allowed_in_a_function() {
    let _ = (&COUNT, count!());
    #[deny(static_mut_refs)]
    let _ = &COUNT; //~ staticMutReference
}

unsafe fn allowed_in_a_statement() {
    #[allow(unused, static_mut_refs)]
    let _ = (&COUNT, count!());
    let _ = &COUNT; //~ staticMutReference
    {
        #![expect(static_mut_refs)]
        let _ = &COUNT;
    }
}

#[cfg_attr(all(), warn(static_mut_refs))]
mod allowed_in_a_module {
    unsafe fn read() {
        let _ = &super::COUNT;
    }
}
