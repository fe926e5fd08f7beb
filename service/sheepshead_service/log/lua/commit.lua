-- Append events to a log, if it has not moved on. Every check comes before the first write,
-- and a full Redis refuses only a script's first write, so nothing is written by halves.
-- KEYS: the log, its notes, its index, the hash that holds request keys, the owners of subjects,
--       the noted time, an outbox set for each mark, then for each follower that wants the commit
--       the logs that it is behind in.
-- ARGV: the commit's terms as JSON, a checkpoint or "", then the events. Follows note_time.lua.
local log, notes, index, request_keys, owners, clock = unpack(KEYS, 1, 6)
local terms, checkpoint = cjson.decode(ARGV[1]), ARGV[2]

if terms.key then
  local first_time = redis.call('HGET', request_keys, terms.key)
  if first_time then return first_time end
end

local head = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
local found = head and (head[1] .. ' ' .. (head[2][6] or '?')) or '0-0 '
if found ~= terms.version .. '-0 ' .. terms.parent then return 0 end
-- These fail on a key of the wrong type, which a write would find out too late.
if checkpoint ~= '' then redis.call('HLEN', notes) end
if terms.rows[1] then redis.call('LLEN', index) end
for i = 1, #terms.marks do redis.call('ZCARD', KEYS[6 + i]) end

for i = 3, #ARGV do
  local id = (terms.version + i - 2) .. '-0'
  -- Scripts, those of release 1.0.0 too, find the commit by its place. New fields go after it.
  redis.call('XADD', log, id, 'event', ARGV[i], 'at', terms.at, 'commit', terms.commit,
    'format', terms.format)
end
-- Requests that add no event could otherwise store keys without end.
if terms.key and (#ARGV > 2 or redis.call('HLEN', request_keys) < 10000) then
  redis.call('HSET', request_keys, terms.key, terms.receipt)
  if request_keys ~= notes then redis.call('EXPIRE', request_keys, terms.key_seconds) end
end
if terms.owners == '' then
  redis.pcall('HDEL', owners, terms.subject)
elseif terms.owners then
  redis.pcall('HSET', owners, terms.subject, terms.owners)
end
if checkpoint ~= '' then redis.call('HSET', notes, 'checkpoint', checkpoint) end
for _, row in ipairs(terms.rows) do redis.call('RPUSH', index, row) end

if terms.marks[1] then note_time(clock, terms.at) end
for i, mark in ipairs(terms.marks) do
  local changed = redis.call('ZADD', KEYS[6 + i], mark.only_if, 'CH', mark.at, terms.subject)
  if changed == 1 and mark.news then redis.pcall('PUBLISH', terms.due_channel, mark.news) end
end
-- With pcall, because nothing that belongs to a follower may fail a commit.
for i = 7 + #terms.marks, #KEYS do redis.pcall('ZADD', KEYS[i], 'NX', terms.at, terms.subject) end
-- The events are written, so a user that may not publish must not fail the commit either.
if #ARGV > 2 then redis.pcall('PUBLISH', terms.channel, terms.commit) end
return 1
