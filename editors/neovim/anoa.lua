-- For Neovim 0.7 and later. Put this in init.lua.
local client
vim.api.nvim_create_autocmd('FileType', {
  pattern = { 'yacc', 'lex' },
  callback = function(event)
    client = client or vim.lsp.start_client({ name = 'anoa', cmd = { 'anoa', 'lsp' } })
    vim.lsp.buf_attach_client(event.buf, client)
  end,
})
