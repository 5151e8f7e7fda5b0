//! The PTX instruction set as tables.
