fn main() {
    // These are embedded, and Cargo would not otherwise notice a changed or new one.
    println!("cargo::rerun-if-changed=ladders");
}
