// Written by `cargo xtask codegen` from `isa/`. Do not edit.



inst_enum! {}
