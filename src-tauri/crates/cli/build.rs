fn main() {
    // The catalogs are embedded, and Cargo would not otherwise notice a changed or new one.
    println!("cargo::rerun-if-changed=../../../ui/locales");
}
