//! The commands that search folders, read configuration or write files.

mod coverage;
#[path = "../support/fatbin.rs"]
mod fatbin;
mod folder;
mod gate;
mod includes;
mod modules;
mod writing;
