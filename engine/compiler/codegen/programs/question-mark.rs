use core::ops::ControlFlow;
use core::task::Poll;

fn visit(value: u8) -> ControlFlow<char, u8> {
    if value > 2 { ControlFlow::Break('!') } else { ControlFlow::Continue(value) }
}

fn both(a: u8, b: u8) -> ControlFlow<char, u32> {
    ControlFlow::Continue(u32::from(visit(a)? + visit(b)?))
}

fn polled(poll: Poll<Result<u8, u8>>) -> Poll<Result<bool, u32>> {
    poll?.map(|value| Ok(value > 1))
}

fn streamed(poll: Poll<Option<Result<u8, u8>>>) -> Result<Poll<Option<u8>>, u16> {
    Ok(poll?)
}

fn item(result: Result<u8, u8>) -> Poll<Option<Result<u8, i32>>> {
    Poll::Ready(Some(Ok(result? + 1)))
}

fn main() {
    println!("{:?} {:?}", both(1, 2), both(1, 3));
    println!("{:?}", [Poll::Pending, Poll::Ready(Ok(2)), Poll::Ready(Err(3))].map(polled));
    let items = [None, Some(Ok(1)), Some(Err(2))].map(Poll::Ready);
    println!("{:?} {:?}", items.map(streamed), streamed(Poll::Pending));
    println!("{:?} {:?}", item(Ok(1)), item(Err(1)));
}
