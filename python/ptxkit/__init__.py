"""Parse, check, format, edit and analyse NVIDIA PTX, with no CUDA install."""

from ._analysis import Block, Cfg, LaunchBounds, Loop, MemorySizes, ParamLayout, RegisterCount
from ._diagnostics import Diagnostic, Gap, Label, Report, Suggestion
from ._errors import BuildError, EditError, ParseError
from ._native import Edit, Function, FunctionBuilder, Instruction, Liveness, Module, ModuleBuilder, Operand, Statement, Symbol, Variable, check, check_file, check_source, explain, extract, format, guarded, instruction, load, parse, parse_fragment, __version__
from ._tree import Access, DataAddress, Def, Directive, Entry, Pointer, Reference, Scope, Signature, SourcePosition

__all__ = ['Access', 'Block', 'BuildError', 'Cfg', 'DataAddress', 'Def', 'Diagnostic', 'Directive', 'Edit', 'EditError', 'Entry', 'Function', 'FunctionBuilder', 'Gap', 'Instruction', 'Label', 'LaunchBounds', 'Liveness', 'Loop', 'MemorySizes', 'Module', 'ModuleBuilder', 'Operand', 'ParamLayout', 'ParseError', 'Pointer', 'Reference', 'RegisterCount', 'Report', 'Scope', 'Signature', 'SourcePosition', 'Statement', 'Suggestion', 'Symbol', 'Variable', '__version__', 'check', 'check_file', 'check_source', 'explain', 'extract', 'format', 'guarded', 'instruction', 'load', 'parse', 'parse_fragment']
