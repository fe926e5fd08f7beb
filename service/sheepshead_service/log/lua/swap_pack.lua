-- Put a pack in the place of what it holds. Every check comes before the first write.
-- KEYS: the log, its pack, its notes, its index, its refusals, a draft of the log.
-- ARGV: where the stream begins, the version, its commit, each new part's SHA-1 as JSON, the
--       checkpoint or '', and the stub's mark, or '' to leave the stream as it is. Follows stub.lua.
local log, pack, notes, index, refusals, draft = unpack(KEYS)
local checkpoint, mark = ARGV[5], ARGV[6]

local head = head_if_unchanged(log, unpack(ARGV, 1, 3))
if not head then return 0 end
-- A failover can have lost a batch.
for name, digest in pairs(cjson.decode(ARGV[4])) do
  if redis.sha1hex(redis.call('HGET', pack, name) or '') ~= digest then return 0 end
end
local noted = redis.call('HGETALL', notes)

if mark ~= '' then
  local fields = head[2]
  table.insert(fields, 'packed')
  table.insert(fields, mark)
  -- Redis sets aside 4 KB for a stream that is added to, but not for a copy of one.
  if redis.call('EXISTS', draft) == 1 then redis.call('UNLINK', draft) end
  redis.call('XADD', draft, head[1], unpack(fields))
  redis.call('COPY', draft, log, 'REPLACE')
  redis.call('UNLINK', draft, refusals)
end

-- The notes are made afresh, since a hash that once held a long value never shrinks.
redis.call('UNLINK', index, notes)
for i = 1, #noted, 2 do
  if noted[i] ~= 'checkpoint' and not string.find(noted[i], '^choice:') then
    redis.call('HSET', notes, noted[i], noted[i + 1])
  end
end
if checkpoint ~= '' then redis.call('HSET', notes, 'checkpoint', checkpoint) end
return 1
