-- Put a copy of each stub in its place. KEYS: pairs of a log and its draft. Follows stub.lua.
for i = 1, #KEYS, 2 do
  local log, draft = KEYS[i], KEYS[i + 1]
  if redis.pcall('XLEN', log) == 1 and select(2, start_of(log)) then
    -- A full Redis allows this as a script's first write, and then allows the rest.
    redis.call('UNLINK', draft)
    redis.call('COPY', log, draft)
    redis.call('RENAME', draft, log)
  end
end
