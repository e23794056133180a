#![allow(unused)]
fn element(v: Vec<String>) -> String { v[0] } //~ E0507
fn through_range(v: Vec<String>) -> String { v[..][0] } //~ E0508
fn whole_array(v: Vec<[String; 2]>) -> [String; 2] { v[0] } //~ E0508
fn from_array(v: Vec<[String; 2]>) -> String { v[0][1] } //~ E0508
fn through_slice(v: Vec<String>) -> String { (*v)[0] } //~ E0508
fn main() {}
