-- Write one batch of a log's index in place, if the log still ends where the caller's rows do.
-- Commits only add to an index's end, so the batches before this one are still right.
-- KEYS: the log, its notes, its index. Follows stub.lua.
-- ARGV: the version, its commit, the checkpoint if this batch is the last or else '', how many
--       rows come before this batch, then its rows.
local index, place = KEYS[3], tonumber(ARGV[4])
-- A log that has been packed meanwhile no longer begins at 1.
if not head_if_unchanged(KEYS[1], 1, ARGV[1], ARGV[2]) then return 0 end
local is_list = redis.call('TYPE', index).ok == 'list'
local length = is_list and redis.call('LLEN', index) or 0
if length < place then return 0 end

if ARGV[3] ~= '' then redis.call('HSET', KEYS[2], 'checkpoint', ARGV[3]) end
if not is_list and redis.call('EXISTS', index) == 1 then redis.call('DEL', index) end
for i = 5, #ARGV do
  if place < length then
    redis.call('LSET', index, place, ARGV[i])
  else
    redis.call('RPUSH', index, ARGV[i])
  end
  place = place + 1
end
if ARGV[3] ~= '' and place < length then redis.call('LTRIM', index, 0, place - length - 1) end
return 1
