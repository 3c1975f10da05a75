-- Drives Neovim as a user would: waits for a conflict, fixes it, renames a symbol, and formats.
local function wait(is_done)
  if not vim.wait(20000, is_done, 10) then vim.cmd('cquit') end
end

local function first_message()
  return (vim.diagnostic.get(0)[1] or {}).message or ''
end

wait(function() return first_message():find('Example') ~= nil end)
print(first_message())
vim.ui.select = function(items, _, choose) choose(items[1]) end
vim.fn.search('IF s')
vim.lsp.buf.code_action()
wait(function() return first_message() == '' end)
vim.fn.search('^s:')
vim.lsp.buf.rename('it')
wait(function() return vim.fn.search('^it:') > 0 end)
;(vim.lsp.buf.format or vim.lsp.buf.formatting_sync)()
vim.cmd('wq')
