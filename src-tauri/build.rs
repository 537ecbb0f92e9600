fn main() {
    // The page is compiled in, and Cargo would not otherwise notice a new file in it.
    println!("cargo::rerun-if-changed=../ui");
    tauri_build::build();
}
