//! When values on the heap are cloned and dropped.
struct N(u8);
impl Drop for N {
    fn drop(&mut self) {
        println!("drop {}", self.0)
    }
}
impl Clone for N {
    fn clone(&self) -> N {
        println!("clone {}", self.0);
        N(self.0 + 10)
    }
}
fn main() {
    let v = vec![N(1); 2];
    drop(v);
    let mut v = vec![N(1), N(2), N(3), N(4)];
    v.retain(|n| n.0 != 2);
    {
        let mut d = v.drain(..2);
        d.next();
        println!("mid");
    }
    println!("{}", v.len());
    let mut b = Box::new(N(5));
    *b = N(6);
    let c: Box<dyn Send> = b;
    drop(c);
    let r = std::rc::Rc::new(N(7));
    let s = r.clone();
    drop(r);
    println!("{}", std::rc::Rc::try_unwrap(s).is_ok());
    let e: Vec<()> = vec![(); 3];
    println!("{e:?} {:?}", e.clone().drain(1..).count());
    let z = Box::new(());
    let a = [Box::new(1), Box::new(2)];
    let [x, y] = a;
    println!("{:?} {}", z, *x + *y);
    let mut m = std::collections::BTreeMap::new();
    m.insert(2, N(20));
    m.insert(1, N(21));
    m.insert(2, N(22));
    println!("{:5}|{:?}|{}", String::from("é"), "ǅß".to_uppercase(), "aaa".replace("aa", "b") + &"ab".replace("", "-"));
    let t = {
        let b = Box::new(N(8));
        *b
    };
    println!("end {}", t.0);
    let n: Option<Box<N>> = Some(Box::new(N(9)));
    if let Some(b) = n {
        let N(k) = *b;
        println!("k {k}")
    }
    let sh: std::rc::Rc<std::cell::RefCell<dyn FnMut() -> u8>> = std::rc::Rc::new(std::cell::RefCell::new({
        let mut i = 0;
        move || {
            i += 1;
            i
        }
    }));
    (sh.borrow_mut())();
    println!("{}", (&mut *sh.borrow_mut())());
}
