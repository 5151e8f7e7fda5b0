-- Edits a module and a CUDA file in Neovim, set up as the manual says. `.ci/integrations` runs it.

local PATIENCE = 30000

local function await_codes(expected)
  local function codes()
    return table.concat(vim.tbl_map(function(found) return found.code end, vim.diagnostic.get(0)), " ")
  end
  local has_come = vim.wait(PATIENCE, function() return codes() == expected end)
  assert(has_come, ("expected the diagnostics '%s', found '%s'"):format(expected, codes()))
end

local function ask(client, method)
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  return assert(client:request_sync("textDocument/" .. method, params, PATIENCE, 0)).result
end

--- The text must have one `ld.gloabl` and no other fault. Returns the client.
local function edit(name, text)
  vim.fn.writefile(vim.split(text, "\n"), name)
  vim.cmd.edit(name)
  await_codes("unknown-modifier")
  local client, fault = vim.lsp.get_clients({ bufnr = 0 })[1], vim.diagnostic.get(0)[1]
  local marked = vim.api.nvim_buf_get_text(0, fault.lnum, fault.col, fault.end_lnum, fault.end_col, {})
  assert(marked[1] == ".gloabl", "the diagnostic marks " .. marked[1])

  vim.fn.search("gloabl")
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
  await_codes("")
  assert(vim.fn.search("ld\\.\\zsglobal\\.u32") > 0, "the fix was not applied")
  assert(ask(client, "hover").contents.value:find("ld.global.u32", 1, true), "the hover lacks the form")
  local labels = vim.tbl_map(function(item) return item.label end, ask(client, "completion").items)
  assert(vim.list_contains(labels, ".shared"), "`.shared` is not offered")

  vim.cmd("substitute/u32/u33/")
  await_codes("unknown-modifier")
  return client
end

local client = edit("kernel.ptx", [[
.version 8.0
.target sm_80
.address_size 64
.entry k(.param .u64 input)
{
    .reg .b32 %r;
    .reg .b64 %rd;
    ld.param.u64 %rd, [input];
    /* é😀 */ ld.gloabl.u32 %r, [%rd];
}]])
assert(client:supports_method("textDocument/formatting"), "a module cannot be formatted")

client = edit("kernel.cu", [[
__device__ int load(const int *from) {
    int x;
    /* é😀 */ asm volatile("ld.gloabl.u32 %0, [%1];" : "=r"(x) : "l"(from) : "memory");
    return x;
}]])
vim.fn.search("load")
assert(ask(client, "hover") == nil, "C++ has a hover")
assert(not client:supports_method("textDocument/formatting"), "C++ can be formatted")
