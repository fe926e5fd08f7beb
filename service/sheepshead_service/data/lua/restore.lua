-- Write one log or one player from an export, whole, unless it is there already.
-- KEYS: the log or the account, then the keys beside it.
-- ARGV: for each write, its number of words, the command, which key, and the arguments.
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
-- Only if need be: after any first write, a script may go past `maxmemory`.
if redis.call('EXISTS', unpack(KEYS)) > 0 then redis.call('DEL', unpack(KEYS)) end

local at = 1
while at <= #ARGV do
  local last = at + ARGV[at]
  redis.call(ARGV[at + 1], KEYS[tonumber(ARGV[at + 2])], unpack(ARGV, at + 3, last))
  at = last + 1
end
return 1
