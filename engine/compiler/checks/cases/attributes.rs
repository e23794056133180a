#[inline(sometimes)] //~ E0539
fn hint() {}
#[inline] //~ misplacedAttribute
struct Inlined;
#[repr(D)] //~ E0552
struct Unknown;
#[repr(align(3))] //~ E0589
struct Odd;
#[allow(clipy::all)] //~ E0710
fn tool() {}
#[no_mangle] //~ unsafeAttribute
fn exported() {}
#[unsafe(no_mangle)]
fn wrapped() {}
macro_rules! follows { ($value:expr $name:ident) => {}; } //~ forbiddenFollower
