//! The commands that search folders, read configuration or write files.

#[path = "../support/fatbin.rs"]
mod fatbin;
mod folder;
mod gate;
mod modules;
mod writing;
