fn main() {
    let text = "  Grüße, 世界! a=1;b=22;\r\n";
    println!("{} {} {:?} {:?}", text.len(), text.chars().count(), text.trim(), text.trim_end());
    println!("{:?} {:?} {:?} {:?}", text.find('世'), text.rfind("="), text.find(char::is_numeric), text.find(['!', ',']));
    println!("{:?} {:?} {:?}", text.get(2..5), text.get(2..6), text.split_once(", "));
    println!("{} {} {} {}", text.contains("b=2"), text.starts_with(' '), text.ends_with("\n"), "abc" < "abd");
    for piece in text.split(';').chain("a b c".splitn(2, ' ')).chain("ab".split("")).chain("x/y".split('/').rev()) { println!("{:?}", piece) }
    for piece in text.split_whitespace().chain("one\r\n\ntwo\n".lines()) { println!("{:?}", piece) }
    for (index, c) in "aß世😀".char_indices().rev() { println!("{} {} {} {:?}", index, c, c.is_alphabetic(), c.encode_utf8(&mut [0; 4]).as_bytes()) }
    println!("{:?} {:?} {:?}", "xxaxx".trim_matches('x'), "set 5".strip_prefix("set "), "a.rs".strip_suffix(".rs"));
    for bytes in [&b"ok"[..], b"a\xff", b"\xe4\xb8", b"\xe4\xb8x", b"\xed\xa0\x80", b"\xf0\x9f\x98\x80"] { println!("{:?}", core::str::from_utf8(bytes)) }
    println!("{:?} {:?} {:?} {}", 'f'.to_digit(16), char::from_digit(11, 16), char::from_u32(0xd800), char::from(65));
    println!("{} {} {} {:?}", b'a'.to_ascii_uppercase(), '?'.is_ascii_punctuation(), "LED".eq_ignore_ascii_case("led"), b" a b\n".trim_ascii());
    println!("{:?} {}", "true".parse::<bool>(), match &text[2..4] { "Gr" => 1, _ => 2 });
}
