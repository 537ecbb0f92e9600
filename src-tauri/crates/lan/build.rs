fn main() {
    // The page is embedded, and Cargo would not otherwise notice a changed or new file in it.
    println!("cargo::rerun-if-changed=../../../ui");
}
