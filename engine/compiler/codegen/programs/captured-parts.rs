#[derive(Debug)]
struct Loud(u8);
impl Drop for Loud {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

#[derive(Debug)]
struct Pair {
    first: Loud,
    second: Loud,
}

fn main() {
    let pair = (Loud(1), Loud(2));
    (|| match pair {
        (first, _) => drop(first),
    })();
    println!("{:?}", pair.1);

    let nested = (Some(Loud(3)), Loud(4));
    let outer = || {
        let inner = || if let (Some(_taken), _) = nested {};
        println!("made");
        drop(inner);
    };
    outer();

    let base = Pair { first: Loud(5), second: Loud(6) };
    let update = || Pair { first: Loud(7), ..base };
    println!("{:?}", base.first);
    println!("{:?}", update());

    let mut state = (&1, 2, 3);
    let third = &mut state.2;
    let mut step = || match state {
        (&1, ref mut count, _) if *count > 0 => *count += 1,
        _ => {}
    };
    step();
    *third += 1;
    let (untouched, array) = (Loud(8), [1, 2]);
    let mention = move || {
        let _ = untouched;
        let _ = array[1];
        match untouched {
            _ => {}
        }
    };
    println!("{} {state:?} {untouched:?}", size_of_val(&mention));
    mention();
}
