- id: ptxkit
  name: ptxkit check
  description: Checks PTX files, and inline PTX in CUDA C++, Python and Rust.
  entry: ptxkit check
  language: python
  files: \.(ptx|cu|cuh|h|hh|hpp|hxx|inl|inc|ipp|tpp|cc|cpp|cxx|py|rs)$
  require_serial: true
- id: ptxkit-fmt
  name: ptxkit fmt
  description: Formats PTX files.
  entry: ptxkit fmt --write
  language: python
  files: \.ptx$
  require_serial: true
