-- Copy a page of a log to its draft, with some events replaced. After the last page the draft takes
-- the log's place. Gives 0 if a packing, a failover or another scrubbing has come between.
-- KEYS: the log, its draft. Follows stub.lua.
-- ARGV: where the stream begins, the page's first seq, its last or '+', then pairs of an event's
--       SHA-1 and its replacement.
local log, draft = KEYS[1], KEYS[2]
local start, first, last = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]
if start_of(log) ~= start then return 0 end
if first == start and redis.call('EXISTS', draft) == 1 then redis.call('UNLINK', draft) end
if redis.call('XLEN', draft) ~= first - start then return 0 end

local replacements = {}
for i = 4, #ARGV, 2 do replacements[ARGV[i]] = ARGV[i + 1] end
for _, entry in ipairs(redis.call('XRANGE', log, first, last)) do
  local fields = entry[2]
  fields[2] = ARGV[4] and replacements[redis.sha1hex(fields[2])] or fields[2]
  redis.call('XADD', draft, entry[1], unpack(fields))
end

if last == '+' then
  redis.call('RENAME', draft, log)
  redis.call('PERSIST', log)
else
  redis.call('EXPIRE', draft, 60) -- so that a scrubbing that is cut off leaves nothing behind
end
return 1
