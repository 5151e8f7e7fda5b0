- id: ptxkit-check
  name: ptxkit check
  description: Report the errors and warnings in PTX files.
  entry: ptxkit check
  language: python
  files: \.ptx$
  require_serial: true

- id: ptxkit-inline
  name: ptxkit check (inline asm)
  description: Report the errors and warnings in the inline PTX of CUDA C++, Python and Rust.
  entry: ptxkit check
  language: python
  files: \.(cu|cuh|h|hh|hpp|hxx|inl|inc|ipp|tpp|cc|cpp|cxx|py|rs)$
  require_serial: true

- id: ptxkit-fmt
  name: ptxkit fmt
  description: Format PTX files.
  entry: ptxkit fmt --write
  language: python
  files: \.ptx$
  require_serial: true
