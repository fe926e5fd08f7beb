-- Gives where a log's stream begins, its stub's mark, and some parts of its pack.
-- KEYS: the log, and its pack if parts are asked for. ARGV: the names of the parts. Follows stub.lua.
local reply = {start_of(KEYS[1])}
for i, name in ipairs(ARGV) do
  local part = redis.pcall('HGET', KEYS[2], name)
  reply[2 + i] = type(part) == 'string' and part
end
return reply
